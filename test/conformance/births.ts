import { describe, expect, it } from 'vitest';
import { expectNear, range } from './numbers.js';
import {
  advance,
  burst,
  effectOf,
  emitterOf,
  type Instance,
  paramsOf,
  particlesOf,
  pluck,
  type Stage,
  xsOf,
} from './stage.js';

async function birthTimesOf(fx: Instance) {
  const { time, emitters } = await fx.read();
  return emitters[0].particles.map(({ age }) => time - age);
}

export function births(stage: Stage) {
  describe('schedule', () => schedule(stage));
  describe('index', () => order(stage));
  describe('maxParticles', () => cap(stage));
}

function schedule({ play }: Stage) {
  it('makes birth k at k ÷ rate, between ticks too, and flies it from there', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 7 }, lifetime: 5, velocity: [2, 0, 0] }));
    advance(world, 1.01);
    const ages = range(8).map((k) => 1.01 - k / 7);
    const expected = ages.map((age, index) => ({ index, age, position: [2 * age, 0, 0] }));
    expectNear(await particlesOf(fx), expected, 1e-5);
  });

  it('integrates a rate that depends on time', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: '20 * time' }, lifetime: 5 }));
    advance(world, 1.51);
    expectNear(
      await birthTimesOf(fx),
      range(23).map((k) => Math.sqrt(k / 10)),
    );
  });

  it('carries the integral over a change of rate', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 'flow' } }, paramsOf({ flow: 10 })));
    world.update(0.25);
    fx.set('flow', 0);
    world.update(0.25);
    fx.set('flow', 100);
    world.update(0.02);
    expectNear(await birthTimesOf(fx), [0, 0.1, 0.2, 0.505, 0.515]);
  });

  it('holds those born before the reading whose age is under their lifetime', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 10 }, lifetime: 0.5 }));
    expect(await emitterOf(fx)).toMatchObject({ born: 0, particles: [] });
    world.update(1);
    expect(pluck(await particlesOf(fx), 'index')).toEqual([6, 7, 8, 9]);
  });

  it.each([
    [-5e-6, [5, 6, 7, 8, 9]],
    [-4e-7, [6, 7, 8, 9]],
    [4e-7, [6, 7, 8, 9]],
    [5e-6, [6, 7, 8, 9, 10]],
  ])('counts times within a microsecond as equal, at 1 s + %d', async (offset, indices) => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 10 }, lifetime: 0.5 }));
    world.update(1 + offset);
    expect(pluck(await particlesOf(fx), 'index')).toEqual(indices);
  });

  it('adds time up unrounded', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 10 }, lifetime: 0.5 }));
    world.update(1000);
    for (let i = 0; i < 1000; i++) world.update(1e-7);
    expectNear((await fx.read()).time, 1000.0001, 1e-9);
    expectNear((await particlesOf(fx)).at(-1), { index: 10000, age: 0.0001 }, 2e-6);
  });

  it('never shows a particle whose lifetime is 0', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 10 }, lifetime: 0 }));
    world.update(0.55);
    expect(await emitterOf(fx)).toMatchObject({ born: 6, particles: [] });
  });

  it('fires a burst once, or every so often, in time order', async () => {
    const bursts = [
      { time: 0.7, count: 1 },
      { time: 0.105, count: 2, every: 0.5 },
    ];
    const { world, fx } = await play(effectOf({ spawn: { bursts }, lifetime: 5 }));
    advance(world, 1.5);
    expectNear(await birthTimesOf(fx), [0.105, 0.105, 0.605, 0.605, 0.7, 1.105, 1.105], 1e-5);
  });

  it('ends rate, repeats and distance at the duration', async () => {
    const spawn = { rate: 4, perDistance: 1, bursts: [{ time: 0.1, count: 1, every: 0.3 }], duration: 0.6 };
    const { world, fx } = await play(effectOf({ spawn, lifetime: 5 }));
    fx.moveTo([6, 0, 0]);
    world.update(2);
    expectNear(await birthTimesOf(fx), [0, 0, 0.1, 0.25, 1 / 3, 0.4, 0.5]);
  });

  it("takes a burst's count, perDistance and the duration from params", async () => {
    const spawn = { perDistance: 'n', bursts: [{ time: 0, count: '2 * n', every: 1 }], duration: 'n' };
    const { world, fx } = await play(effectOf({ spawn }, paramsOf({ n: 1 })), { params: { n: 3 } });
    fx.moveTo([2, 0, 0]);
    world.update(1);
    world.update(9);
    expect((await emitterOf(fx)).born).toBe(3 * 6 + 2 * 3);
  });

  it("counts distance in the effect's units, so that a larger trail looks the same", async () => {
    const { world, fx } = await play(effectOf({ spawn: { perDistance: 1 } }), { scale: 2 });
    fx.moveTo([7, 0, 0]);
    world.update(0.1);
    expectNear(xsOf(await particlesOf(fx)), [0, 2, 4, 6]);
  });

  it('measures distance along the path, in any direction', async () => {
    const { world, fx } = await play(effectOf({ spawn: { perDistance: 0.5 }, lifetime: 5 }));
    fx.moveTo([0, 3, 4]);
    world.update(0.1);
    fx.moveTo([0, 0, 0]);
    world.update(0.1);
    const fromOrigin = [0, 2, 4, 4, 2];
    expectNear(
      pluck(await particlesOf(fx), 'position'),
      fromOrigin.map((d) => [0, 0.6 * d, 0.8 * d]),
    );
  });
}

function order({ play }: Stage) {
  it('counts births of every source in time order', async () => {
    const spawn = { rate: 2, perDistance: 1, bursts: [{ time: 0.45, count: 2 }] };
    const { world, fx } = await play(effectOf({ spawn, lifetime: 5 }));
    world.update(0.1);
    fx.emit(1);
    fx.moveTo([3, 0, 0]);
    world.update(0.9);
    expectNear(await birthTimesOf(fx), [0, 0.1, 0.1, 0.4, 0.45, 0.45, 0.5, 0.7]);
    expect(pluck(await particlesOf(fx), 'index')).toEqual(range(8));
  });

  it('puts a burst before the rate and the distance in a tie', async () => {
    const spawn = { ...burst(3), rate: 1, perDistance: 1 };
    const { world, fx } = await play(effectOf({ spawn, size: 'burstRandom(0, 1)' }));
    fx.moveTo([0.5, 0, 0]);
    world.update(0.5);
    const sizes = pluck(await particlesOf(fx), 'size');
    expect(sizes.map((size) => size === sizes[0])).toEqual([true, true, true, false, false]);
  });

  it('puts an emit after a burst and the rate in a tie', async () => {
    const { world, fx } = await play(effectOf({ spawn: { ...burst(2), rate: 1 } }));
    fx.emit(1, { position: [9, 0, 0] });
    world.update(0.5);
    const particles = await particlesOf(fx);
    expect(pluck(particles, 'index')).toEqual([0, 1, 2, 3]);
    expectNear(xsOf(particles), [0, 0, 0, 9]);
  });

  it('counts for each instance and emitter apart', async () => {
    const { world, effect, fx } = await play({
      version: 1,
      emitters: [
        { name: 'a', spawn: burst(2) },
        { name: 'b', spawn: burst(3) },
      ],
    });
    const other = world.spawn(effect);
    world.update(0.1);
    for (const { emitters } of [await fx.read(), await other.read()]) {
      expect(emitters.map(({ particles }) => pluck(particles, 'index'))).toEqual([range(2), range(3)]);
    }
  });

  it('keeps the order when particles die out of turn', async () => {
    const lifetime = 'mod(index, 3) < 1 ? 0.25 : 2';
    const { world, fx } = await play(
      effectOf({ spawn: burst(600), lifetime, maxLifetime: 2, position: 'vec3(index, 0, 0)' }),
    );
    advance(world, 0.5);
    const survivors = range(600).filter((index) => index % 3 !== 0);
    expectNear(
      await particlesOf(fx),
      survivors.map((index) => ({ index, position: [index, 0, 0] })),
    );
  });
}

function cap({ play }: Stage) {
  const capped = effectOf({ spawn: { rate: 10 }, lifetime: 0.95, maxParticles: 3 });

  it('skips births while the particle cap is full; they use an index but are not born', async () => {
    const { world, fx } = await play(capped);
    advance(world, 1.55);
    const { particles, ...counts } = await emitterOf(fx);
    expect(pluck(particles, 'index')).toEqual([10, 11, 12]);
    expect(counts).toMatchObject({ born: 6, dropped: 10 });
  });

  it('frees each place when its own lifetime ends', async () => {
    const lifetime = 'index < 1 ? 5 : 0.25';
    const { world, fx } = await play(
      effectOf({ spawn: { rate: 10 }, lifetime, maxLifetime: 5, maxParticles: 2 }),
    );
    advance(world, 0.85);
    const { born, particles } = await emitterOf(fx);
    // Index 0 holds one place throughout; 1, 4 and 7 take the other in turn.
    expect([born, pluck(particles, 'index')]).toEqual([4, [0, 7]]);
  });

  it('applies to each instance apart, and to emit', async () => {
    const { world, effect, fx } = await play(capped);
    const other = world.spawn(effect);
    world.update(0.15);
    other.emit(5);
    expect(await emitterOf(fx)).toMatchObject({ born: 2, dropped: 0 });
    expect(await emitterOf(other)).toMatchObject({ born: 3, dropped: 4 });
  });

  it('skips the same births in a seek as in play', async () => {
    const { fx } = await play(capped);
    fx.seek(100.55);
    const { born, particles } = await emitterOf(fx);
    expect([born, pluck(particles, 'index')]).toEqual([303, [1000, 1001, 1002]]);
  });

  it('is no limit when absent: storage grows', async () => {
    const { world, fx } = await play(effectOf({ position: 'vec3(index, 0, 0)' }));
    for (const count of [1, 99, 900, 9000]) {
      fx.emit(count);
      world.update(0.05);
    }
    expectNear(xsOf(await particlesOf(fx)), range(10_000));
  });
}
