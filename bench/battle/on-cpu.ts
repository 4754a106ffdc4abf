import { formatCount } from '../gpu/figures.js';
import { BASELINE, entryOf } from '../harness/baseline.js';
import { startProbe } from '../harness/probe.js';
import { interleave, quantile } from '../harness/rounds.js';
import { atLeast, atMost, figure, ratio, under, type Figure, type SuiteOptions } from '../harness/suite.js';
import type { BattleProbe } from '../probes/battle.js';
import type { Setup } from './setup.js';

/** One row of the suite. `baseline` is the folder of its build. */
export type Row = (options: SuiteOptions & { setup: Setup; baseline: string }) => Promise<Figure[]>;

/** Each is 600 frames. */
const MOST_ROUNDS_WITH_CUTS = 3;
/** With fewer, some effect would be missing. */
export const FEWEST_INSTANCES = 40;

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

async function start(label: string, setup: Setup, entry?: string) {
  const probe = startProbe<BattleProbe>('battle', label);
  const shown = await (entry ? probe.call('start', setup, entry) : probe.call('start', setup));
  return { probe, ...shown, sample: () => probe.call('millisecondsPerFrame') };
}

function checkNear(what: string, found: number, expected: number, tolerance: number): void {
  if (!(Math.abs(found - expected) <= tolerance))
    throw new Error(`${what}: ${Math.round(found)}, where ${Math.round(expected)} are due`);
}

export const againstBaseline =
  (isCulled: boolean): Row =>
  async ({ setup, baseline, rounds, note }) => {
    const label = isCulled ? 'Culled' : 'All drawn';
    const [old, ours] = await Promise.all([
      start(`commit ${BASELINE}`, setup, entryOf(baseline)),
      start(label, { ...setup, isCulled }),
    ]);
    checkNear(`${label}, the sprites in view`, ours.inView, old.inView, 0.01 * old.inView);
    if (!isCulled) checkNear('All sprites', ours.sprites, old.sprites, 0.01 * old.sprites);
    note(
      `${label}: ${formatCount(ours.sprites)} sprites and points of trails, of ${formatCount(old.sprites)}`,
    );
    const [then, now] = await interleave(rounds, [old.sample, ours.sample]);
    const [stats] = await interleave(rounds, [() => ours.probe.call('millisecondsForStats')]);
    return [
      figure(`${label}, commit ${BASELINE}`, then, 'ms a frame'),
      figure(label, now, 'ms a frame'),
      ratio(`${label}, speed against ${BASELINE}`, then, now, atLeast(isCulled ? 8 : 2.5)),
      figure(`${label}, a reading of world.stats`, stats, 'ms'),
    ];
  };

export const cuts: Row = async ({ setup, rounds }) => {
  const { probe } = await start('Cuts', { ...setup, isCulled: true });
  const [runs] = await interleave(Math.min(rounds, MOST_ROUNDS_WITH_CUTS), [
    () => probe.call('framesWithCuts', setup.count),
  ]);
  const [medians, worst] = [0.5, 1].map((share) => runs.map((frames) => quantile(frames, share)));
  return [
    figure('Cuts, the median frame of 600', medians, 'ms'),
    figure('Cuts, the worst frame', worst, 'ms'),
    ratio('Cuts, the worst against the median', worst, medians, atMost(3)),
  ];
};

export const garbage: Row = async ({ setup, note }) => {
  const measure = async (label: string, isCulled: boolean) => {
    const all = await (await start(label, { ...setup, isCulled })).probe.call('garbage');
    const rest = all.filter(([name]) => name !== 'spawn');
    const most = rest.slice(0, 4).map(([name, bytes]) => `${Math.round(bytes)} in ${name}`);
    note(`${label}, the most bytes a frame: ${most.join(', ')}`);
    const [withSpawning, without] = [all, rest].map((sources) => sum(sources.map(([, bytes]) => bytes)));
    return [
      figure(`${label}, garbage`, [withSpawning], 'bytes a frame'),
      figure(`${label}, garbage apart from spawning`, [without], 'bytes a frame', under(10_000)),
    ];
  };
  return (await Promise.all([measure('All drawn', false), measure('Culled', true)])).flat();
};

export const againstQuarks: Row = async ({ setup, rounds, note }) => {
  // At the full count, its warm-up alone would take minutes.
  const count = Math.max(FEWEST_INSTANCES, Math.round(setup.count / 10));
  const peer = startProbe<BattleProbe>('battle', 'three.quarks');
  const [ours] = await Promise.all([
    start('Iskra', { ...setup, count }),
    peer.call('startQuarks', { ...setup, count }),
  ]);
  const [due, found] = await Promise.all([ours.probe.call('meanCensus'), peer.call('meanCensus')]);
  // It makes births and deaths only between frames, which tells most where lives are short or few.
  for (const [key, alive] of Object.entries(due))
    checkNear(`three.quarks' ${key}`, found[key], alive, 0.15 * alive + 5);
  const [ourTotal, theirTotal] = [due, found].map((census) => Math.round(sum(Object.values(census))));
  checkNear("three.quarks' particles", theirTotal, ourTotal, 0.05 * ourTotal);
  note(
    `${count} instances: ${formatCount(ourTotal)} alive in Iskra, and ${formatCount(theirTotal)} in three.quarks`,
  );
  const [iskra, quarks] = await interleave(rounds, [ours.sample, () => peer.call('millisecondsPerFrame')]);
  return [
    figure(`${count} instances, all drawn, Iskra`, iskra, 'ms a frame'),
    figure(`${count} instances, all drawn, three.quarks`, quarks, 'ms a frame'),
    ratio('Speed against three.quarks', quarks, iskra),
  ];
};
