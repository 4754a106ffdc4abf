// An emit becomes a burst in the file. So a seek, a loop and the limits all know of it.
import type { CellsFile } from '../compiler/schema/cells.js';
import type { EffectFile } from '../compiler/schema/effect.js';
import type { EmitterFile } from '../compiler/schema/emitter.js';
import { figure, quote, unknownName } from '../messages/wording.js';
import { MAX_PARTICLES } from '../plan/limits.js';
import type { EffectPlan } from '../plan/plan.js';
import type { Emit } from './framing/options.js';

/** Each birth is a patch of its own. They all start in one cell, where more would not show. */
const MOST_CELLS = 1000;

function withBurst(emitter: EmitterFile, name: string, count: number, time: number): EmitterFile {
  const { rate, perDistance, bursts = [], delay, duration, cycle } = emitter.spawn ?? {};
  if (!rate && !perDistance && bursts.length === 0)
    return { ...emitter, spawn: { bursts: [{ time, count }] } };
  if (delay || duration !== undefined || cycle)
    throw new RangeError(
      `emit: the births of ${quote(name)} keep to its own delay, duration or cycle; add a burst to its "spawn" instead`,
    );
  return { ...emitter, spawn: { ...emitter.spawn, bursts: [...bursts, { time, count }] } };
}

function withPatches(emitter: CellsFile, count: number, time: number): CellsFile {
  const patches = Array.from({ length: count }, () => ({ time, rows: ['0'] }));
  return { ...emitter, patches: [...(emitter.patches ?? []), ...patches] };
}

export function withEmits(file: EffectFile, { members }: EffectPlan, emits: readonly Emit[]): EffectFile {
  const names = members.map(({ name }) => name);
  if (names.length === 0) throw new RangeError('emit: this effect has no emitter');
  const emitters = [...file.emitters];
  for (const { count, time = 0, emitter: name = names[0] } of emits) {
    const place = names.indexOf(name);
    const emitter = emitters[place];
    if (!emitter) throw new RangeError(`emit: ${unknownName('emitter', String(name), names)}`);
    if (emitter.from)
      throw new RangeError(`emit: ${quote(name)} has "from", so only its parent's particles can emit it`);
    const most = emitter.type === 'cells' ? MOST_CELLS : MAX_PARTICLES;
    if (count > most)
      throw new RangeError(
        `emit: ${quote(name)} takes at most ${figure(most)} at once, not ${figure(count)}`,
      );
    const at = (file.prewarm ?? 0) + time;
    emitters[place] =
      emitter.type === 'cells' ? withPatches(emitter, count, at) : withBurst(emitter, name, count, at);
  }
  return { ...file, emitters };
}
