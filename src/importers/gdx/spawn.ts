import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { FRAME, ONCE_A_CYCLE, truncated, type Cycle } from './cycle.js';
import type { Scaled, Source } from './read.js';
import { atLeastZero, spell, tidied, tidy, type Term } from './terms.js';
import { isLevel, meanOf, valueAt } from './timeline.js';
import { meanTrack, randomEnds } from './tracks.js';
import type { Values } from './values.js';

type Spawn = NonNullable<EmitterFile['spawn']>;
type Bursts = NonNullable<Spawn['bursts']>;

function meanOverCycle(value: Scaled, { progress }: Cycle): number {
  const scale = typeof progress === 'number' ? valueAt(value.scale, progress) : meanOf(value.scale);
  return Math.max(0, Number(meanTrack(value).valueFor(scale)));
}

const whileRunning = (amount: Term, { isRunning }: Cycle): Term =>
  isRunning && amount !== 0 ? `${isRunning} ? ${spell(amount)} : 0` : tidied(amount);

function rateOf(emission: Scaled, cycle: Cycle, values: Values): Term {
  const lose = (reason: string): void => values.conversion.lose(emission.key, 'approximated', reason);
  if (randomEnds(emission).length > 0) lose(`${ONCE_A_CYCLE}; the middle of its range is used`);
  const track = meanTrack(emission);
  const [rate] = values.at([track], cycle.progress);
  if (typeof rate === 'number') return atLeastZero(rate);
  const rests = emission.scale.map(([, scale]) => Number(track.valueFor(scale)) <= 0);
  if (rests.some((rest, i) => rest && rests[i + 1]))
    lose('after a pause libGDX makes up for the time in one puff; here births just resume');
  return rate;
}

/** libGDX fills the emitter up to its least count in every frame. */
function topUps(source: Source, rate: Term, cycle: Cycle, values: Values): Bursts {
  const { count, life, lifeOffset, emission } = source;
  if (count.min >= count.max) return [{ count: whileRunning(count.max, cycle), every: tidy(FRAME) }];
  const seconds = Math.max(FRAME, (meanOverCycle(life, cycle) - meanOverCycle(lifeOffset, cycle)) / 1000);
  const isSteady = (value: Scaled): boolean => isLevel(value.scale) && randomEnds(value).length === 0;
  if (cycle.isRunning || ![life, lifeOffset, emission].every(isSteady)) {
    const reason =
      'libGDX replaces each particle as it dies; here they are topped up once in a mean lifetime';
    values.conversion.lose(`${source.name}.Count.min`, 'approximated', reason);
  }
  // The rate's own first birth is at the start too.
  const first = { count: rate === 0 ? count.min : count.min - 1 };
  const lacking = Math.round(count.min - meanOverCycle(truncated(emission), cycle) * seconds);
  if (lacking <= 0 || (!cycle.repeats && seconds >= cycle.duration)) return [first];
  return [first, { time: tidy(seconds), count: whileRunning(lacking, cycle), every: tidy(seconds) }];
}

export function spawnOf(source: Source, cycle: Cycle, values: Values): Spawn | undefined {
  if (source.count.max === 0) return undefined;
  const delay = tidy(cycle.delay) || undefined;
  // Every libGDX emitter starts with one particle, whatever its rate.
  const one = [{ count: 1 }];
  if (cycle.duration === 0) return { delay, bursts: one };
  const rate = rateOf(truncated(source.emission), cycle, values);
  return {
    delay,
    rate: whileRunning(rate, cycle) || undefined,
    bursts: source.count.min > 0 ? topUps(source, rate, cycle, values) : rate === 0 ? one : undefined,
    duration: cycle.repeats ? undefined : tidy(cycle.duration),
  };
}
