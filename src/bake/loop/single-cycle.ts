// With no `cycle`, a schedule has one, as long as itself. A loop cuts that schedule short, which would start the
// cycle's clocks again in each period. So they are written with `time`, which a loop knows what to do about.
import type { EffectFile } from '../../compiler/schema/effect.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { endsOf } from '../../compiler/schema/seconds.js';
import type { ClassifiedSource } from './modes.js';

const CYCLE_NAME = /(?<![\p{L}\d_.])cycle(?:Time|Life|Length)(?![\p{L}\d_])/gu;

function rewrite(emitter: EmitterFile, duration: number, params: object): EmitterFile {
  const { spawn, attributes, ...rest } = emitter;
  if (!spawn || spawn.cycle) return emitter;
  const elapsed = `max(time - ${endsOf(spawn.delay)[0]}, 0)`;
  const clocks = {
    cycleTime: elapsed,
    ...(duration < Infinity && { cycleLife: `min(${elapsed} / ${duration}, 1)`, cycleLength: `${duration}` }),
  };
  // A file's own param or attribute keeps its name.
  const meanings = new Map(
    Object.entries(clocks).filter(([name]) => !(name in { ...params, ...attributes })),
  );
  const read = JSON.stringify([attributes, rest]).match(CYCLE_NAME);
  const inSpawn = JSON.stringify(spawn).replace(CYCLE_NAME, (name) => meanings.get(name) ?? name);
  return {
    ...rest,
    spawn: JSON.parse(inSpawn) as typeof spawn,
    // An attribute keeps the time of the birth, as these names do.
    attributes: {
      ...attributes,
      ...Object.fromEntries([...meanings].filter(([name]) => read?.includes(name))),
    },
  };
}

/** The file, with the clocks of each source that is cut and has no `cycle` written with `time`. */
export function withoutSingleCycles(file: EffectFile, sources: readonly ClassifiedSource[]): EffectFile {
  const emitters = [...file.emitters];
  for (const { place, loopMode, duration = Infinity } of sources) {
    const emitter = emitters[place];
    if (loopMode === 'cut' && emitter.type !== 'cells')
      emitters[place] = rewrite(emitter, duration, file.params ?? {});
  }
  return { ...file, emitters };
}
