import { describe, expect, it } from 'vitest';
import { expectNear, range } from './numbers.js';
import {
  advance,
  burst,
  CADENCES,
  effectOf,
  emitterOf,
  onlyParticleOf,
  particlesOf,
  pluck,
  xsOf,
  type Instance,
  type Stage,
  type World,
} from './stage.js';

const cadences = Object.entries(CADENCES);
const family = (parent: object, child: object, on: string) => ({
  version: 1,
  emitters: [
    { name: 'parent', spawn: burst(1), ...parent },
    { name: 'child', from: { emitter: 'parent', on }, lifetime: 5, ...child },
  ],
});
const childrenOf = async (fx: Instance) => (await fx.read()).emitters[1].particles;

/** Moves along x at `speed` units for each of the world's seconds. */
function drive(world: World, fx: Instance, speed: number, seconds: number, frames: number[]) {
  for (let frame = 0, time = 0; time < seconds - 1e-12; frame++) {
    const dt = Math.min(frames[frame % frames.length], seconds - time);
    fx.moveTo([speed * (time += dt), 0]);
    world.update(dt);
  }
}

function delays({ play }: Stage) {
  it.each(cadences)('shifts the rate, the bursts and the duration at %s', async (_, frames) => {
    const spawn = { delay: 0.31, rate: 10, duration: 0.3, bursts: [{ time: 0.05, count: 1, every: 0.2 }] };
    const { world, fx } = await play(effectOf({ spawn, lifetime: 5 }));
    advance(world, 0.31, frames);
    expect([(await emitterOf(fx)).born, fx.isFinished]).toEqual([0, false]);
    advance(world, 0.69, frames);
    const ages = [0.31, 0.36, 0.41, 0.51, 0.56].map((time) => 1 - time);
    expectNear(pluck(await particlesOf(fx), 'age'), ages, 1e-5);
    fx.seek(1);
    expectNear(pluck(await particlesOf(fx), 'age'), ages, 1e-5);
  });

  it.each([...cadences, ['one update', [1]] as const])(
    'emits only on the way after it, at %s',
    async (_, frames) => {
      const { world, fx } = await play({
        version: 1,
        emitters: [{ rate: 10 }, { perDistance: 1 }].map((source) => ({
          spawn: { delay: 0.41, duration: 0.25, ...source },
          lifetime: 5,
        })),
      });
      drive(world, fx, 10, 1, [...frames]);
      for (const { particles } of (await fx.read()).emitters) expectNear(xsOf(particles), [4.1, 5.1, 6.1]);
    },
  );

  it('does not hold an emit back, and comes again with a replay', async () => {
    const { world, fx } = await play(effectOf({ spawn: { delay: 0.5, ...burst(2) }, lifetime: 0.2 }));
    fx.emit(1);
    expect(await particlesOf(fx)).toHaveLength(1);
    advance(world, 1);
    expect(fx.isFinished).toBe(true);
    fx.start();
    advance(world, 0.4);
    expect((await emitterOf(fx)).born).toBe(3);
    advance(world, 0.2);
    expectNear(pluck(await particlesOf(fx), 'age'), [0.1, 0.1], 1e-5);
  });

  it.each([
    ['follow', { rate: 10, duration: 0.25 }, [0.21, 0.31, 0.41]],
    ['follow', { rate: '10 + 0 * sin(time)', duration: 0.25 }, [0.21, 0.31, 0.41]],
    ['follow', { perDistance: 10 }, [0.21, 0.31, 0.41]],
    ['follow', { bursts: [{ time: 0.1, count: 1, every: 0.15 }] }, [0.31, 0.46]],
    ['birth', burst(1), [0.21]],
    ['death', burst(2), [0.71, 0.71]],
    ['death', { rate: 10, duration: 0.25 }, [0.71, 0.81, 0.91]],
  ])('shifts the schedule of a child on %s: %j', async (on, spawn, times) => {
    const parent = { lifetime: 0.5, velocity: [1, 0, 0] };
    const { world, fx } = await play(family(parent, { spawn: { delay: 0.21, ...spawn } }, on));
    advance(world, 1, CADENCES['uneven steps']);
    expectNear(
      pluck(await childrenOf(fx), 'age'),
      times.map((time) => 1 - time),
    );
  });
}

function prewarming({ play }: Stage) {
  const emitter = {
    spawn: { rate: 7 },
    lifetime: { min: 0.5, max: 1 },
    speed: 1,
    forces: [{ type: 'turbulence', value: 1 }],
  };

  it('starts as if it had played, with the clock at 0', async () => {
    const [warm, cold] = [await play(effectOf(emitter, { prewarm: 2.3 })), await play(effectOf(emitter))];
    advance(cold.world, 2.3);
    expect([warm.fx.time, (await emitterOf(warm.fx)).born]).toEqual([0, 17]);
    expectNear(await particlesOf(warm.fx), await particlesOf(cold.fx));
    for (const { world } of [warm, cold]) advance(world, 0.5);
    expectNear((await warm.fx.read()).time, 0.5, 1e-9);
    expectNear(await particlesOf(warm.fx), await particlesOf(cold.fx));
    warm.fx.seek(0.5);
    expectNear(await particlesOf(warm.fx), await particlesOf(cold.fx));
  });

  it.each([
    [0, 0],
    [1e6, 7e6],
  ])("takes the option %d over the file's", async (prewarm, born) => {
    const { fx } = await play(effectOf(emitter, { prewarm: 2 }), { prewarm });
    expect((await emitterOf(fx)).born).toBe(born);
  });
}

function timeScales({ play }: Stage) {
  const thrown = effectOf({ spawn: burst(1), lifetime: 1, velocity: [1, 0, 0] });

  it('gives each instance its own pace', async () => {
    const { world, effect, fx } = await play(thrown, { timeScale: 0.5 });
    const other = world.spawn(effect);
    advance(world, 0.2);
    fx.setTimeScale(0);
    advance(world, 0.2);
    fx.setTimeScale(3);
    advance(world, 0.2);
    expectNear([fx.time, other.time], [0.7, 0.6], 1e-9);
    expectNear(xsOf([await onlyParticleOf(fx), await onlyParticleOf(other)]), [0.7, 0.6]);
  });

  it('holds for the clock of a finished instance', async () => {
    const { world, fx } = await play(thrown, { timeScale: 2 });
    advance(world, 1);
    expect(fx.isFinished).toBe(true);
    fx.setTimeScale(0.25);
    advance(world, 1);
    expectNear(fx.time, 2.25, 1e-9);
    fx.start();
    advance(world, 1);
    expectNear([fx.time, (await onlyParticleOf(fx)).age], [2.5, 0.25], 1e-5);
  });

  it('makes no births on a move while paused', async () => {
    const { world, fx } = await play(effectOf({ spawn: { perDistance: 1 } }), { timeScale: 0 });
    fx.moveTo([10, 0]);
    world.update(0.1);
    fx.setTimeScale(1);
    fx.moveTo([12, 0]);
    world.update(0.1);
    expectNear(xsOf(await particlesOf(fx)), [10, 11]);
  });

  it.each([0.5, 2])('at %d, lets particles that inherit all the velocity keep up', async (timeScale) => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 10 }, lifetime: 5, inheritVelocity: 1 }), {
      timeScale,
    });
    drive(world, fx, 3, 1, CADENCES['uneven steps']);
    expectNear(
      xsOf(await particlesOf(fx)),
      range(10 * timeScale).map(() => 3),
    );
  });
}

function inheriting({ play }: Stage) {
  const half = effectOf({ spawn: { rate: 10 }, lifetime: 5, inheritVelocity: 0.5 });

  it.each(cadences)(
    'takes its share in the world, however the instance is turned and scaled, at %s',
    async (_, frames) => {
      const { world, fx } = await play(half, { scale: 3, rotation: [0, 0, 1, 1] });
      drive(world, fx, 4, 1, frames);
      const expected = range(10).map((k) => ({
        position: [0.4 * k + 2 * (1 - k / 10), 0, 0],
        velocity: [2, 0, 0],
      }));
      expectNear(await particlesOf(fx), expected);
    },
  );

  it('gives an emit the velocity of the last update, whatever comes next', async () => {
    const { world, fx } = await play(effectOf({ inheritVelocity: 1 }));
    drive(world, fx, 4, 0.1, [0.1]);
    fx.emit(1);
    world.update(0.1);
    expectNear((await onlyParticleOf(fx)).velocity, [4, 0, 0]);
  });

  it.each([
    ['teleport', (fx: Instance) => fx.teleport([9, 0])],
    ['seek', (fx: Instance) => (fx.moveTo([9, 0]), fx.seek(0))],
  ])('gets none from a %s', async (_, jump) => {
    const { world, fx } = await play(half);
    drive(world, fx, 8, 0.1, [0.1]);
    jump(fx);
    fx.emit(1);
    world.update(0.25);
    const moved = (await particlesOf(fx)).filter(({ position }) => position[0] > 5);
    expect(moved.length).toBeGreaterThan(2);
    expectNear(
      moved,
      moved.map(() => ({ position: [9, 0, 0], velocity: [0, 0, 0] })),
    );
  });

  it.each([...cadences, ['one update', [1]] as const])(
    'leaves the children of a local parent where it then was, at %s',
    async (_, frames) => {
      const parent = { space: 'local', lifetime: 0.93, velocity: [0, 1, 0] };
      const { world, fx } = await play(family(parent, { spawn: { rate: 7 } }, 'follow'));
      drive(world, fx, 4, 1, [...frames]);
      expectNear(
        pluck(await childrenOf(fx), 'position'),
        range(7).map((k) => [(4 * k) / 7, k / 7, 0]),
      );
    },
  );
}

export function timing(stage: Stage) {
  describe('delay', () => delays(stage));
  describe('prewarm', () => prewarming(stage));
  describe('time scale', () => timeScales(stage));
  describe('inherited velocity', () => inheriting(stage));
}
