// Unity's rate gives its first particle once it has added up to one. Iskra's gives it at once.
import { TICK } from '../../../math/time.js';
import { tidy } from '../../shared/numbers.js';
import type { Spawn } from '../../shared/types.js';
import { between, product } from '../../shared/values.js';
import type { System } from '../system.js';
import type { MinMaxCurve } from './min-max-curve.js';

/** Seconds. A shorter wait is not worth a schedule that is harder to read. */
const UNSEEN_WAIT = 0.1;
const STEPS = 256;
/** Lets in a birth that is due just as the duration ends. */
const SLACK = 1e-4;

/** Seconds until the rate has added up to one. Infinite if it never does. */
function waitOf(rate: MinMaxCurve, { speed, duration }: System, isLooping: boolean): number {
  const step = duration / STEPS;
  const births = Array.from(
    { length: STEPS },
    (_, i) => Math.max(0, rate.at((i + 0.5) / STEPS)) * speed * step,
  );
  const perCycle = births.reduce((a, b) => a + b);
  const cycles = Math.max(0, Math.ceil(1 / perCycle - SLACK) - 1);
  if (!Number.isFinite(cycles) || (cycles > 0 && !isLooping)) return Infinity;
  let left = 1 - cycles * perCycle;
  for (const [i, count] of births.entries()) {
    if (count >= left) return cycles * duration + (i + left / count) * step;
    left -= count;
  }
  return (cycles + 1) * duration;
}

/** The schedule with the births of its rate where Unity has them. */
export function withFirstBirth(spawn: Spawn, curve: MinMaxCurve, system: System, isLooping: boolean): Spawn {
  const { rate, delay = 0, duration, bursts = [], cycle } = spawn;
  if (!rate) return spawn;
  const wait = tidy(waitOf(curve, system, isLooping));
  if (wait === Infinity) return { ...spawn, rate: undefined };
  const [soonest, latest] = typeof delay === 'number' ? [delay, delay] : [delay.min, delay.max];
  const isSteady = typeof rate === 'number';

  if (isSteady && wait > TICK && bursts.length === 0 && !spawn.perDistance && !system.usesCycle) {
    const count = Math.floor(rate * system.duration + SLACK);
    return {
      ...spawn,
      delay: between(soonest + wait, latest + wait) as Spawn['delay'],
      // It ends between two births, so that no rounding adds one.
      duration: duration && (count - 0.5) / rate,
    };
  }
  if (wait < UNSEEN_WAIT) return spawn;
  if (isSteady) {
    const beat = { time: wait * (1 - SLACK), count: 1, every: wait, restarts: cycle ? false : undefined };
    return { ...spawn, rate: undefined, bursts: [...bursts, beat] };
  }
  // A sub-emitter that loops has no clock that runs on through its cycles.
  if (cycle && system.link) return spawn;
  const isDue = cycle ? `step(${tidy(latest + wait)}, time)` : `step(${wait}, cycleTime)`;
  return { ...spawn, rate: product(rate, isDue) };
}
