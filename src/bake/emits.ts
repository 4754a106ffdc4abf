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

interface Burst {
  readonly count: number;
  readonly time: number;
  readonly every?: number;
}

/** How emits are played. */
export interface Firing {
  /** The instance's clock at an emit's time 0. */
  readonly origin: number;
  /** Seconds after which they come again. Default: never. */
  readonly every?: number;
}

function withBurst(emitter: EmitterFile, name: string, burst: Burst): EmitterFile {
  const { rate, perDistance, bursts = [], delay = 0, duration = Infinity, cycle } = emitter.spawn ?? {};
  if (!rate && !perDistance && bursts.length === 0) return { ...emitter, spawn: { bursts: [burst] } };
  const time = typeof delay === 'number' ? burst.time - delay : NaN;
  if (cycle || !(time >= 0 && typeof duration === 'number' && time < duration))
    throw new RangeError(
      `emit: ${quote(name)} has births of its own, so it can be fired only after a fixed "delay", within a fixed "duration" and with no "cycle"; ` +
        'give a copy of it no "spawn", and fire that',
    );
  return { ...emitter, spawn: { ...emitter.spawn, bursts: [...bursts, { ...burst, time }] } };
}

function withPatches(emitter: CellsFile, count: number, time: number): CellsFile {
  const patches = Array.from({ length: count }, () => ({ time, rows: ['0'] }));
  return { ...emitter, patches: [...(emitter.patches ?? []), ...patches] };
}

export function withEmits(
  file: EffectFile,
  { members }: EffectPlan,
  emits: readonly Emit[],
  { origin, every }: Firing,
): EffectFile {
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
    const at = origin + time;
    emitters[place] =
      emitter.type === 'cells'
        ? withPatches(emitter, count, at)
        : withBurst(emitter, name, { count, time: at, ...(every && { every }) });
  }
  return { ...file, emitters };
}
