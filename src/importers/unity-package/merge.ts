import type { EffectFile } from '../../compiler/schema/effect.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { FILE_VERSION } from '../../plan/limits.js';
import { Names } from '../shared/names.js';
import type { Spawn } from '../shared/types.js';

function delayed(spawn: Spawn, wait: number): EmitterFile['spawn'] {
  const { delay = 0 } = spawn;
  if (wait === 0) return spawn;
  return {
    ...spawn,
    delay: typeof delay === 'number' ? delay + wait : { min: delay.min + wait, max: delay.max + wait },
  };
}

/** One effect that plays as all of these do. */
export function merge(effects: readonly EffectFile[]): EffectFile {
  const names = new Names();
  const prewarm = Math.max(...effects.map((effect) => effect.prewarm ?? 0));
  const emitters = effects.flatMap((effect) => {
    const newNames = new Map(effect.emitters.map(({ name }) => [name, names.unique(name)]));
    return effect.emitters.map((emitter) => {
      const named = { ...emitter, name: newNames.get(emitter.name) };
      if (named.type === 'cells') return named;
      const { from, spawn } = named;
      if (from) return { ...named, from: { ...from, emitter: newNames.get(from.emitter)! } };
      // An effect is prewarmed as a whole, so the parts that need less wait.
      return { ...named, spawn: spawn && delayed(spawn, prewarm - (effect.prewarm ?? 0)) };
    });
  });
  return { version: FILE_VERSION, prewarm: prewarm || undefined, emitters };
}
