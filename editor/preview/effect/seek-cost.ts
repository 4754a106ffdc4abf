import { TICKS_PER_SECOND, type EffectPlan } from 'iskra/tools';
import { memoryOf, type Lane } from './lanes.js';

/** Admitting one birth under a particle cap takes about as long as this many steps. */
const STEPS_A_BIRTH = 4;

/**
 * About how much work a seek to `time` is, in steps of one particle by one tick.
 * `shares` says how much of each emitter's births the plan has kept.
 */
export function seekCost(
  { members, emitters }: EffectPlan,
  lanes: readonly Lane[],
  shares: readonly number[],
  time: number,
): number {
  const shareOf = (lane: Lane): number => shares[lanes.indexOf(lane)];
  const crowdOf = (lane: Lane): number =>
    lane.alive * shareOf(lane) * (lane.parent ? Math.max(1, crowdOf(lane.parent)) : 1);

  const costs = lanes.map((lane, i) => {
    const { first, last, longestLife, cappedRate } = lane;
    if (members[i].cells || time <= first) return 0;
    const placing = cappedRate * shareOf(lane) * (Math.min(time, last) - first) * STEPS_A_BIRTH;
    // Dead particles are simulated too, for as long as their descendants may live.
    const memory = lanes.some(({ parent }) => parent === lane) ? memoryOf(lanes) : longestLife;
    if (emitters[members[i].emitter].closedForm || time > last + memory) return placing;

    const age = Math.min(time - first, longestLife);
    const comesAtOnce = last === first || lane.bursts.some(({ every }) => !every);
    const played = Math.min(time - first, last - first, memory);
    // Of steady births, the average one is half as old as the oldest.
    const generations = comesAtOnce ? 1 : played / Math.min(longestLife, last - first) / 2;
    return placing + (crowdOf(lane) * generations * age * TICKS_PER_SECOND || 0);
  });
  return costs.reduce((a, b) => a + b, 0);
}
