import { expect, it } from 'vitest';
import { busyEffect, embers, sparks } from './busy-effect.js';
import { expectNear, expectUncorrelated, range } from './numbers.js';
import { advance, burst, CADENCES, effectOf, particlesOf, type Stage, xsOf } from './stage.js';

export function independence({ load, play }: Stage) {
  /** The host does the same things at the same times, however the time between them is cut. */
  async function perform(frames: number[]) {
    const { world, fx } = await play(busyEffect, { seed: 5 });
    advance(world, 0.31, frames);
    fx.set('flow', 95);
    fx.emit(4, { emitter: 'embers', velocity: [1, 0, 0] });
    for (let frame = 0, t = 0; t < 0.5; frame++) {
      const dt = Math.min(frames[frame % frames.length], 0.5 - t);
      t += dt;
      fx.moveTo([4.3 * t, 0, 0]);
      world.update(dt);
    }
    advance(world, 0.2, frames);
    return fx.read();
  }

  it.each(Object.entries(CADENCES))('gives at %s what a few long updates give', async (_, frames) => {
    const expected = await perform([10]);
    expect(expected.emitters[1].particles.length).toBeGreaterThan(5);
    expectNear(await perform(frames), expected);
  });

  async function alone(file: object = busyEffect) {
    const { world, fx } = await play(file, { seed: 5 });
    advance(world, 1);
    const reading = await fx.read();
    expect(reading.emitters[0].particles.length).toBeGreaterThan(5);
    return reading;
  }

  it('is not changed by other instances, nor by when in a tick it was spawned', async () => {
    const { world, effect } = await load(busyEffect);
    const crowd = range(3).map((i) =>
      world.spawn(effect, { params: { flow: 500 * i }, position: [i, 0, 0] }),
    );
    advance(world, 0.207);
    const fx = world.spawn(effect, { seed: 5 });
    advance(world, 0.3);
    crowd[0].dispose();
    crowd[1].seek(5);
    crowd[2].emit(1000);
    world.spawn(effect, { scale: 4 });
    advance(world, 0.3);
    crowd[2].skip();
    advance(world, 0.4);
    expectNear(await fx.read(), await alone());
  });

  it('is not changed by being read', async () => {
    const { world, fx } = await play(busyEffect, { seed: 5 });
    for (let frame = 0; frame < 25; frame++) {
      world.update(0.04);
      await fx.read();
    }
    expectNear(await fx.read(), await alone());
  });

  it('reshuffles nothing when emitters, forces and keys are reordered or added', async () => {
    const edited = {
      ...Object.fromEntries(Object.entries(sparks).reverse()),
      attributes: { extra: 'random(0, 1)', ...sparks.attributes },
      forces: [{ type: 'acceleration', value: [0, 0, 0] }, ...[...sparks.forces].reverse()],
    };
    const { emitters } = await alone({ ...busyEffect, emitters: [embers, { name: 'new' }, edited] });
    expectNear([emitters[2], emitters[0]], (await alone()).emitters);
  });

  it('changes only the key that is edited', async () => {
    const { emitters } = await alone({
      ...busyEffect,
      emitters: [{ ...sparks, color: 'vec4(random(0, 1))' }],
    });
    const { particles } = (await alone()).emitters[0];
    expectNear(
      emitters[0].particles,
      particles.map((particle) => ({ ...particle, color: {} })),
    );
  });

  const scatter = { spawn: burst(500), position: 'vec3(random(0, 1), 0, 0)' };

  it('draws unrelated numbers for another seed or another emitter name', async () => {
    const { world, effect } = await load({
      version: 1,
      emitters: ['a', 'b'].map((name) => ({ name, ...scatter })),
    });
    const instances = [0, 1].map((seed) => world.spawn(effect, { seed }));
    world.update(0.1);
    const readings = await Promise.all(instances.map((fx) => fx.read()));
    const [a0, b0, a1] = readings.flatMap(({ emitters }) => emitters.map(({ particles }) => xsOf(particles)));
    expectUncorrelated(a0, b0);
    expectUncorrelated(a0, a1);
    // A hash of seed + index would give the next seed the same numbers, one place along.
    expectUncorrelated(a0.slice(1), a1.slice(0, -1));
  });

  it('seeds an instance with the number spawned before it', async () => {
    const { world, effect } = await load(effectOf(scatter));
    world.spawn(effect, { seed: 77 }).dispose();
    const instances = [
      world.spawn(effect),
      world.spawn(effect),
      ...[1, 2].map((seed) => world.spawn(effect, { seed })),
    ];
    world.update(0.1);
    const [second, third, one, two] = await Promise.all(instances.map(particlesOf));
    expect([second, third]).toEqual([one, two]);
    expect(second).not.toEqual(third);
  });
}
