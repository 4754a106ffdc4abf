import { cpu } from 'iskra';
import { describe, expect, it } from 'vitest';
import {
  advance,
  CADENCES,
  createStage,
  effectOf,
  emitterOf,
  isResolved,
  particlesOf,
} from '../conformance/stage.js';
import { issueOf } from './support.js';

const { play } = createStage(cpu);
const near = (values: number[], digits = 4) => values.map((x) => expect.closeTo(x, digits));
const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const gapsOf = (times: number[]) => times.slice(1).map((time, i) => time - times[i]);
const groupsOf = (times: number[], keyOf: (time: number) => number) =>
  [...new Set(times.map(keyOf))].map((key) => times.filter((time) => keyOf(time) === key));

const once = { name: 'parent', spawn: { bursts: [{ count: 1 }] } };
const ROLES = {
  'a root': (emitter) => [emitter],
  'a follower': (emitter) => [
    { ...once, lifetime: 100 },
    { ...emitter, from: { emitter: 'parent', on: 'follow' } },
  ],
};

describe.each(Object.entries(ROLES))('the schedule of %s', (_, emittersOf) => {
  async function birthsUntil(time: number, spawn, keys = {}, seed = 1) {
    const { fx } = await play(
      { version: 1, emitters: emittersOf({ spawn, lifetime: 100, ...keys }) },
      { seed },
    );
    fx.seek(time);
    const { particles } = (await fx.read()).emitters.at(-1)!;
    return particles
      .map((particle) => ({ ...particle, time: time - particle.age }))
      .sort((a, b) => a.time - b.time);
  }
  const timesUntil = async (time: number, spawn, seed?: number) =>
    (await birthsUntil(time, spawn, {}, seed)).map((birth) => birth.time);

  it.each([
    ['repeats', { bursts: [{ time: 0.1, count: 1, every: 0.2, repeats: 3 }] }, [0.1, 0.3, 0.5]],
    ['one delay', { delay: 0.25, cycle: 1, bursts: [{ time: 0.5, count: 1 }] }, [0.75, 1.75, 2.75]],
    [
      'a beat that starts over',
      { cycle: 1.3, bursts: [{ count: 1, every: 0.6 }] },
      [0, 0.6, 1.2, 1.3, 1.9, 2.5, 2.6],
    ],
    ['a beat that fits', { cycle: 1.5, bursts: [{ count: 1, every: 0.75 }] }, [0, 0.75, 1.5, 2.25]],
    ['a duration', { cycle: 2, duration: 0.8, bursts: [{ count: 1, every: 0.4 }] }, [0, 0.4, 2, 2.4]],
    ['a last cycle', { cycle: 0.5, cycles: 3, bursts: [{ count: 1 }, { time: 0.5, count: 9 }] }, [0, 0.5, 1]],
    [
      'bursts that run on',
      {
        cycle: 1,
        duration: 0.5,
        bursts: [
          { time: 0.1, count: 1, restarts: false },
          { count: 1, every: 0.6, restarts: false },
        ],
      },
      [0, 0.1, 1.2, 2.4],
    ],
    ['a rate with pauses', { cycle: 2, duration: 0.5, rate: 4 }, [0, 0.25, 2, 2.25]],
    [
      'a count over the cycle',
      {
        cycle: 2,
        bursts: [
          {
            every: 1,
            count: {
              curve: [
                [0, 1],
                [1, 3],
              ],
              over: 'cycleLife',
            },
          },
        ],
      },
      [0, 1, 1, 2],
    ],
  ])('has births at the times of %s', async (_, spawn, times) => {
    expect(await timesUntil(2.9, spawn)).toEqual(near(times));
  });

  it('integrates a rate over cycles that keep no step with the ticks', async () => {
    const spawn = { delay: 0.013, cycle: 0.377, duration: 0.1, rate: 100 };
    const births = await birthsUntil(3.7, spawn, { position: 'vec3(cycleTime, 0, 0)' });
    expect(Math.abs(births.length - 100)).toBeLessThanOrEqual(1);
    expect(Math.max(...births.map(({ position }) => position[0]))).toBeLessThan(0.1 + 1 / 60);
  });

  it('runs a curve over a duration that has no cycle', async () => {
    const rate = {
      curve: [
        [0, 0],
        [1, 99],
      ],
      over: 'cycleLife',
    };
    const times = await timesUntil(4, { delay: 1, duration: 2, rate });
    expect([times.filter((time) => time < 2).length, times.length]).toEqual([25, 99]);
  });

  it('draws each cycle from its range, and drops the bursts that come after its end', async () => {
    const spawn = { cycle: { min: 0.2, max: 0.6 }, bursts: [{ count: 1 }, { time: 0.5, count: 1 }] };
    const births = await birthsUntil(60, spawn, { position: 'vec3(cycleTime, 0, 0)' });
    const gaps = gapsOf(births.filter(({ position }) => position[0] < 0.01).map(({ time }) => time));
    expect(Math.min(...gaps)).toSatisfy((gap: number) => gap > 0.1999 && gap < 0.23);
    expect(Math.max(...gaps)).toSatisfy((gap: number) => gap > 0.57 && gap < 0.6001);
    expect(mean(gaps)).toBeCloseTo(0.4, 2);
    expect(births.length - gaps.length - 1).toBe(gaps.filter((gap) => gap > 0.5).length);
  });

  it('draws a count and a chance for each burst', async () => {
    const times = await timesUntil(39.95, {
      bursts: [{ every: 0.1, count: { min: 1, max: 4 }, chance: 0.25 }],
    });
    const counts = groupsOf(times, (time) => Math.round(time * 10)).map((group) => group.length);
    // Four standard deviations of a binomial.
    expect(Math.abs(counts.length - 100)).toBeLessThan(35);
    expect(new Set(counts)).toEqual(new Set([1, 2, 3]));
  });

  it('draws a rate for each cycle', async () => {
    const times = await timesUntil(11.99, { cycle: 1, rate: { min: 20, max: 60 } });
    const cycles = groupsOf(times, (time) => Math.floor(time + 1e-4)).map((group) => gapsOf(group));
    for (const gaps of cycles)
      expect(gaps).toEqual(
        near(
          gaps.map(() => gaps[0]),
          3,
        ),
      );
    const rates = cycles.map(([gap]) => 1 / gap);
    expect([Math.min(...rates) > 19.9, Math.max(...rates) < 60.1]).toEqual([true, true]);
    expect(Math.max(...rates) - Math.min(...rates)).toBeGreaterThan(15);
  });

  it('moves the bursts, the rate and the end by one drawn delay', async () => {
    const spawn = { delay: { min: 1, max: 2 }, duration: 0.5, rate: 9, bursts: [{ time: 0.49, count: 1 }] };
    const delays = [];
    for (const seed of [1, 2, 3]) {
      const times = await timesUntil(3, spawn, seed);
      delays.push(times.at(-1)! - 0.49);
      expect(times.map((time) => time - delays.at(-1))).toEqual(
        near([0, 1 / 9, 2 / 9, 3 / 9, 4 / 9, 0.49], 1),
      );
    }
    expect(new Set(delays.filter((delay) => delay > 1 && delay < 2)).size).toBe(3);
  });
});

const BUSY = {
  delay: { min: 0, max: 0.3 },
  cycle: { min: 0.4, max: 0.9 },
  duration: { min: 0.2, max: 0.5 },
  rate: { min: 10, max: 40 },
  bursts: [{ count: { min: 2, max: 9 }, every: 0.15, repeats: 3, chance: 0.7 }],
};

it('gives the same particles by any frames, a seek and a prewarm, under a cap too', async () => {
  for (const maxParticles of [undefined, 20]) {
    const file = effectOf({ spawn: BUSY, maxParticles, lifetime: 'cycleRandom(0.5, 1) + cycleLife' });
    const readings = [];
    for (const frames of [CADENCES['30 Hz'], CADENCES['uneven steps'], [7.01], undefined]) {
      const { world, fx } = await play(file, { seed: 5, prewarm: frames ? 0 : 7.01 });
      if (frames) advance(world, 7.01, frames);
      const { born, particles } = await emitterOf(fx);
      readings.push({ born, lives: particles.map(({ lifetime }) => lifetime) });
    }
    expect(readings[0].lives.length).toBeGreaterThan(5);
    for (const { born, lives } of readings) expect(readings[0]).toEqual({ born, lives: near(lives) });
  }
});

it('keeps a burst in its own cycle after a day', async () => {
  const spawn = { cycle: 0.7, bursts: [{ count: 1 }] };
  const { world, fx } = await play(effectOf({ spawn, lifetime: 5, position: 'vec3(cycleTime, 0, 0)' }));
  fx.seek(86_400.123);
  fx.replay();
  advance(world, 3);
  const times = (await particlesOf(fx)).map(({ position }) => position[0]);
  expect(times.length).toBeGreaterThan(6);
  expect(Math.max(...times)).toBeLessThan(0.03);
});

it('finishes after its repeats or its cycles, and starts again from the beginning', async () => {
  const rate = {
    curve: [
      [0, 20],
      [0.5, 20],
      [0.5, 0],
    ],
    over: 'cycleLife',
  };
  for (const [spawn, born] of [
    [{ bursts: [{ count: 2, every: 0.2, repeats: 4 }] }, 8],
    [{ cycle: 0.4, cycles: 2, rate }, 8],
  ]) {
    const { world, fx } = await play(effectOf({ spawn, lifetime: 0.1 }));
    advance(world, 1.1);
    expect([await isResolved(fx.finished), (await emitterOf(fx)).born]).toEqual([true, born]);
    fx.start();
    advance(world, 1.1);
    expect((await emitterOf(fx)).born).toBe(2 * born);
  }
});

it('draws anew for each event of a parent, and plays repeats after it', async () => {
  const from = { emitter: 'parent', on: 'death' };
  const emitters = [
    { name: 'parent', spawn: { bursts: [{ count: 400 }] }, lifetime: 0.1 },
    { from, spawn: { bursts: [{ count: 1, chance: 0.5 }] } },
    { from, spawn: { delay: { min: 0, max: 0.2 }, bursts: [{ count: 1, every: 0.1, repeats: 3 }] } },
    { from, spawn: { cycle: { min: 0.1, max: 0.2 }, cycles: 3, bursts: [{ count: 1 }] } },
  ];
  const { fx } = await play({ version: 1, emitters });
  fx.seek(0.9);
  const [, lucky, repeated, cycled] = (await fx.read()).emitters.map(({ born }) => born);
  expect(Math.abs(lucky - 200)).toBeLessThan(40);
  expect([repeated, cycled]).toEqual([1200, 1200]);
});

it("leaves a file's own param named like the cycle alone", async () => {
  const params = { cycleTime: { default: 3 } };
  const emitter = { spawn: { bursts: [{ count: 'cycleTime' }] }, position: 'vec3(cycleTime)' };
  const { fx } = await play(effectOf(emitter, { params }));
  expect((await particlesOf(fx)).map(({ position }) => position[0])).toEqual([3, 3, 3]);
});

it.each([
  [{ cycles: 2, rate: 1 }, 'cycles', /needs a "cycle"/],
  [{ cycle: { min: 2, max: 1 } }, 'cycle', /greater than max/],
  [{ cycle: 0 }, 'cycle', /0.001 or more/],
  [{ rate: 'cycleLife' }, 'rate', /needs a "cycle" or a "duration"/],
  [{ rate: { curve: [[0, 1]] } }, 'rate', /no "over"/],
  [{ cycle: 1, duration: 'cycleTime' }, 'duration', /cannot depend on time/],
  [{ bursts: [{ count: 1, repeats: 2 }] }, 'bursts[0].repeats', /needs an "every"/],
  [{ cycle: 1, bursts: [{ time: 5, count: 'nope' }] }, 'bursts[0].count', /unknown name/],
  [{ bursts: [{ count: 1, every: 1, repeats: 1e6 }] }, 'bursts[0]', /limit is 10,000/],
  [{ cycle: 1, rate: { min: 0, max: 1e8 } }, 'rate', /would be alive/],
])('names the mistake in %j', async (spawn, path, message) => {
  expect(await issueOf(effectOf({ spawn }))).toMatchObject({
    path: `emitters[0].spawn.${path}`,
    message: expect.stringMatching(message),
  });
});
