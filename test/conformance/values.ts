import { expect, it } from 'vitest';
import { column, expectNear, expectUncorrelated, expectUniform, range } from './numbers.js';
import { advance, burst, effectOf, onlyParticleOf, particlesOf, pluck, type Stage, xsOf } from './stage.js';
import { variedValues } from './varied-values.js';

export function values(stage: Stage) {
  const { play } = stage;
  variedValues(stage);

  it('defaults to a white, unit, motionless particle that lives a second', async () => {
    const { world, fx } = await play(effectOf({ spawn: burst(1) }));
    world.update(0.5);
    expectNear(await onlyParticleOf(fx), {
      index: 0,
      age: 0.5,
      lifetime: 1,
      position: [0, 0, 0],
      velocity: [0, 0, 0],
      size: 1,
      rotation: 0,
      color: [1, 1, 1, 1],
    });
  });

  it.each([
    ['#ff8800', [1, 0x88 / 255, 0, 1]],
    ['#10203040', [0x10 / 255, 0x20 / 255, 0x30 / 255, 0x40 / 255]],
    [
      [0.1, 0.2, 0.3, 0.4],
      [0.1, 0.2, 0.3, 0.4],
    ],
  ])('reads the colour %j as sRGB with straight alpha', async (color, expected) => {
    const { fx } = await play(effectOf({ color }));
    fx.emit(1);
    expectNear((await onlyParticleOf(fx)).color, expected, 1e-5);
  });

  it('gives two sizes where the file does, and rotation in degrees from an expression too', async () => {
    const { world, fx } = await play(effectOf({ spawn: burst(1), size: [2, 3], rotation: '90 * age' }));
    world.update(0.5);
    expectNear(await onlyParticleOf(fx), { size: [2, 3], rotation: 45 });
  });

  const ranged = effectOf({
    spawn: burst(1000),
    lifetime: { min: 1, max: 3 },
    position: { min: [0, 10, -1], max: [1, 20, 1] },
    size: { min: 2, max: 4 },
    color: { min: '#ff000000', max: '#0000ffff' },
  });

  it('draws a range evenly, apart for each key and each component of a vector', async () => {
    const { world, fx } = await play(ranged);
    world.update(0.1);
    const particles = await particlesOf(fx);
    const [x, y, z] = range(3).map((axis) => column(pluck(particles, 'position'), axis));
    const [lifetimes, sizes] = [pluck(particles, 'lifetime'), pluck(particles, 'size') as number[]];
    expectUniform(x, 0, 1);
    expectUniform(y, 10, 20);
    expectUniform(z, -1, 1);
    expectUniform(lifetimes, 1, 3);
    expectUniform(sizes, 2, 4);
    const draws = [x, y, z, lifetimes, sizes];
    draws.forEach((a, i) => draws.slice(i + 1).forEach((b) => expectUncorrelated(a, b)));
    expectUncorrelated(x.slice(1), x.slice(0, -1));
  });

  it('draws one mix for a range of colours', async () => {
    const { world, fx } = await play(ranged);
    world.update(0.1);
    const colours = pluck(await particlesOf(fx), 'color');
    expectUniform(column(colours, 3), 0, 1);
    expectNear(
      colours,
      column(colours, 3).map((mix) => [1 - mix, 0, mix, mix]),
    );
  });

  it('draws a range once for a particle', async () => {
    const { world, fx } = await play(ranged);
    world.update(0.1);
    const young = await particlesOf(fx);
    advance(world, 0.5);
    expectNear(
      await particlesOf(fx),
      young.map((particle) => ({ ...particle, age: 0.6 })),
    );
  });

  it("follows a curve linearly over the particle's life, on sRGB numbers", async () => {
    const { world, fx } = await play(
      effectOf({
        spawn: burst(1),
        lifetime: 2,
        size: {
          curve: [
            [0, [0, 8]],
            [0.25, [4, 8]],
            [1, [1, 2]],
          ],
        },
        rotation: {
          curve: [
            [0, 0],
            [1, -80],
          ],
        },
        color: {
          curve: [
            [0, '#ff0000'],
            [0.5, '#00ff0000'],
            [1, [0, 0, 1, 1]],
          ],
        },
      }),
    );
    for (const [step, expected] of [
      [0.25, { size: [2, 8], rotation: -10, color: [0.75, 0.25, 0, 0.75] }],
      [0.25, { size: [4, 8], rotation: -20, color: [0.5, 0.5, 0, 0.5] }],
      [1, { size: [2, 4], rotation: -60, color: [0, 0.5, 0.5, 0.5] }],
    ] as const) {
      world.update(step);
      expectNear(await onlyParticleOf(fx), expected);
    }
  });

  it('works an attribute out once, for every expression of the emitter', async () => {
    const { world, fx } = await play(
      effectOf({
        spawn: burst(300),
        attributes: { mass: { min: 1, max: 2 }, pair: 'vec2(mass, 2 * mass)', tint: '#ff000080' },
        lifetime: 'mass',
        position: 'vec3(mass, 0, 0)',
        forces: [{ type: 'acceleration', value: 'vec3(0, pair.y, 0)' }],
        size: 'pair',
        color: 'tint',
      }),
    );
    advance(world, 0.5);
    const particles = await particlesOf(fx);
    const masses = xsOf(particles);
    expect(masses).toHaveLength(300);
    expectUniform(masses, 1, 2);
    expectNear(
      particles,
      masses.map((m) => ({
        lifetime: m,
        velocity: [0, m, 0],
        size: [m, 2 * m],
        color: [1, 0, 0, 128 / 255],
      })),
    );
  });
}
