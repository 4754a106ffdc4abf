import { expect, it } from 'vitest';
import { advance, burst, effectOf, onlyParticleOf, type Instance, type Stage } from './stage.js';

const FAR = [1_000_000.3, -2_000_000.7, 40_000_000.1];
const plus = (a: number[], b: number[]) => a.map((x, axis) => x + b[axis]);

const gravity = { type: 'gravity', value: [0, -3, 0] };
const thrown = { spawn: { rate: 9 }, lifetime: 0.8, shape: { type: 'sphere', radius: 0.02 }, speed: 0.3 };
const sparks = { lifetime: 0.5, speed: 0.1, spawn: burst(2) };
const MIXED = {
  version: 1,
  emitters: [
    { name: 'closed', ...thrown, forces: [gravity], events: ['death'] },
    { name: 'stepped', ...thrown, forces: [gravity, { type: 'attractor', value: 1 }] },
    { name: 'local', ...thrown, space: 'local' },
    { name: 'ofStepped', ...sparks, from: { emitter: 'stepped', on: 'death' } },
    { name: 'ofLocal', ...sparks, from: { emitter: 'local', on: 'death' } },
    { name: 'ofClosed', ...sparks, from: { emitter: 'closed', on: 'death' }, space: 'local' },
  ],
};

/** Expects the same particles in both, `apart` from each other. */
async function expectApart(near: Instance, far: Instance, apart: number[], tolerance: number) {
  const [wanted, got] = await Promise.all([near.read(), far.read()]);
  wanted.emitters.forEach(({ name, particles, born }, emitter) => {
    const found = got.emitters[emitter];
    expect(particles.length, name).toBeGreaterThan(0);
    expect([found.born, found.particles.length], name).toEqual([born, particles.length]);
    const errors = particles.flatMap(({ position }, i) =>
      plus(position, apart).map((x, axis) => Math.abs(x - found.particles[i].position[axis])),
    );
    expect(Math.max(...errors), name).toBeLessThan(tolerance);
  });
}

export function farOrigin({ load, play }: Stage) {
  it('drifts smoothly, from a spawn, a teleport or an emit', async () => {
    const { world, effect } = await load(effectOf({ lifetime: 2, velocity: [0.1, 0, 0] }));
    const all = [world.spawn(effect, { position: [1e6, 0] }), world.spawn(effect), world.spawn(effect)];
    all[1].teleport([1e6, 0]);
    for (const fx of all) fx.emit(1, fx === all[2] ? { position: [1e6, 0] } : {});
    for (const time of [0.25, 0.5, 0.75, 1]) {
      advance(world, 0.25);
      for (const fx of all) expect((await onlyParticleOf(fx)).position[0] - 1e6).toBeCloseTo(0.1 * time, 6);
    }
  });

  it('gives a moving instance the particles, children and events that it has at the origin', async () => {
    const { world, effect } = await load(MIXED, { yDown: true });
    const starts = [[0, 0, 0], FAR];
    const both = starts.map((position) => world.spawn(effect, { position, seed: 1 }));
    const deaths = starts.map((): number[][] => []);
    both.forEach((fx, i) => fx.on('death', ({ position }) => deaths[i].push(position)));
    for (let frame = 1; frame <= 12; frame++) {
      both.forEach((fx, i) => fx.moveTo(plus(starts[i], [0.013 * frame, -0.007 * frame, 0.003 * frame])));
      world.update(0.11);
    }
    await expectApart(both[0], both[1], FAR, 1e-4);
    deaths[0].at(-1)!.forEach((x, axis) => expect(deaths[1].at(-1)![axis] - FAR[axis]).toBeCloseTo(x, 4));
  });

  it('leaves the living where they are when it goes far, and is exact out there', async () => {
    const { world, effect } = await load(MIXED);
    // The second passes the distance at which its particles come to be measured from another point.
    const apart = [16_384, 0, 0];
    const both = [[-1, 0, 0], plus(apart, [-1, 0, 0])].map((position) =>
      world.spawn(effect, { position, seed: 1 }),
    );
    const jump = (place: number[], from: number[]) =>
      [place, plus(place, from)].forEach((to, i) => both[i].teleport(to));
    advance(world, 1.05, [0.11]);
    jump([1, 0, 0], apart);
    advance(world, 0.15, [0.11]);
    await expectApart(both[0], both[1], apart, 5e-3);
    advance(world, 1, [0.11]);
    jump([2, 0, 0], FAR);
    advance(world, 1.4, [0.11]);
    await expectApart(both[0], both[1], FAR, 1e-4);
  });

  it('slides on a floor of the world', async () => {
    const colliders = [{ type: 'plane', space: 'world', point: [0, 50_000, 0], bounce: 0 }];
    const file = effectOf({
      spawn: burst(1),
      lifetime: 2,
      velocity: [0.1, 0, 0],
      forces: [gravity],
      colliders,
    });
    const { world, fx } = await play(file, { position: [1e6, 50_000.1] });
    advance(world, 1, [0.1]);
    const [x, y] = (await onlyParticleOf(fx)).position;
    expect(x - 1e6).toBeCloseTo(0.1, 3);
    expect(y).toBeCloseTo(50_000, 3);
  });
}
