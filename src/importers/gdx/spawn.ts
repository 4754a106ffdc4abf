import type { Value } from '../../compiler/modules/values/schema.js';
import { unlessEmpty } from '../shared/collections.js';
import type { Spawn, Burst } from '../shared/types.js';
import { FRAME, timingOf, truncated, type Cycle } from './cycle.js';
import { puffsOf } from './puffs.js';
import type { Scaled, Source } from './read.js';
import { atLeastZero, call, textOf, tidied, tidy, type Term } from './terms.js';
import { isLevel, meanOf, valueAt } from './timeline.js';
import { meanTrack, randomEnds, trackOf } from './tracks.js';
import type { Values } from './values.js';

function meanOverCycle(value: Scaled, { progress }: Cycle): number {
  const scale = typeof progress === 'number' ? valueAt(value.scale, progress) : meanOf(value.scale);
  return Math.max(0, Number(meanTrack(value).valueFor(scale)));
}

/** A rate refuses a negative number, but counts an expression that gives one as 0. */
const keyOf = (rate: Term): Term => (Number(rate) < 0 ? textOf(rate) : tidied(rate));

/** libGDX draws both ends once for each cycle, as whole numbers. Each is written once, so that it is one draw. */
function rateOf(emission: Scaled, { progress }: Cycle): Value {
  const { scale, relative } = emission;
  const drawn = randomEnds(emission);
  const [low, high] = (['low', 'high'] as const).map((end): Term =>
    drawn.includes(end) ? call('floor', call('cycleRandom', ...emission[end])) : emission[end][0],
  );
  if (typeof progress === 'number' || isLevel(scale)) {
    const rate = trackOf(emission, low, high).valueFor(
      valueAt(scale, typeof progress === 'number' ? progress : 0),
    );
    return typeof rate === 'number' ? tidied(atLeastZero(rate)) : rate;
  }
  const curveOf = (valueFor: (share: number) => Term): Value => ({
    curve: scale.map(([place, share]) => [tidy(place), keyOf(valueFor(share))] as const),
    over: progress,
  });
  if (drawn.length === 0) return curveOf(trackOf(emission, low, high).valueFor);
  const fromHigh = { multiply: [high, curveOf((share) => share)] };
  if (low === 0) return fromHigh;
  return { add: [relative ? low : { multiply: [low, curveOf((share) => 1 - share)] }, fromHigh] };
}

/** libGDX fills the emitter up to its least count in every frame. */
function topUps(source: Source, rate: Value, cycle: Cycle, values: Values): Burst[] {
  const { count, life, lifeOffset, emission } = source;
  if (count.min >= count.max) return [{ count: count.max, every: tidy(FRAME) }];
  const seconds = Math.max(FRAME, (meanOverCycle(life, cycle) - meanOverCycle(lifeOffset, cycle)) / 1000);
  const isSteady = (value: Scaled): boolean => isLevel(value.scale) && randomEnds(value).length === 0;
  if (cycle.pauses || ![life, lifeOffset, emission].every(isSteady)) {
    const reason =
      'libGDX replaces each particle as it dies; here they are topped up once in a mean lifetime';
    values.conversion.lose(`${source.name}.Count.min`, 'approximated', reason);
  }
  // The rate's own first birth is at the start too.
  const first = { count: rate === 0 ? count.min : count.min - 1 };
  const lacking = Math.round(count.min - meanOverCycle(truncated(emission), cycle) * seconds);
  if (lacking <= 0 || (!cycle.repeats && seconds >= cycle.duration[1])) return [first];
  return [first, { time: tidy(seconds), count: lacking, every: tidy(seconds) }];
}

/** It comes after the keys of a birth, which may read the cycle. */
export function spawnOf(source: Source, cycle: Cycle, values: Values): Spawn | undefined {
  const emission = truncated(source.emission);
  const rate = rateOf(emission, cycle);
  const puffs = source.count.max > 0 ? puffsOf(emission, cycle, values.conversion) : [];
  const timing = timingOf(cycle, /\bcycle[A-Z]/.test(JSON.stringify([rate, values.attributes])));
  if (source.count.max === 0) return timing.cycle || timing.duration ? timing : undefined;
  // Every libGDX emitter starts with one particle, whatever its rate.
  const one = [{ count: 1 }];
  if (cycle.duration[1] === 0) return { ...timing, bursts: one };
  const fills: Burst[] = source.count.min > 0 ? topUps(source, rate, cycle, values) : rate === 0 ? one : [];
  const bursts = [...fills.map((burst) => (timing.cycle ? { ...burst, restarts: false } : burst)), ...puffs];
  return { ...timing, rate: rate || undefined, bursts: unlessEmpty(bursts) };
}
