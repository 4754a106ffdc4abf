import { describe, expect, it } from 'vitest';
import { expectNear } from '../conformance/numbers.js';
import { advance, burst, effectOf, emitterOf, onlyParticleOf, pluck } from '../conformance/stage.js';
import { allSprites, CPU_STAGES } from './support.js';

const push = (value: string) => [{ type: 'acceleration', value }];

describe.each(CPU_STAGES)('on %s', (_, { play }) => {
  it.each([
    ['is born at infinity', { position: 'vec3(1 / (index - 2), 0, 0)' }],
    ['is born with a NaN velocity', { velocity: 'vec3(0, 0, sqrt(abs(index - 2) - 0.5))' }],
    ['has a NaN lifetime', { lifetime: 'index == 2 ? sqrt(1 - index) : 1', maxLifetime: 1 }],
    ['meets a NaN force', { forces: push('vec3(index == 2 ? sqrt(0.25 - age) : 0, 0, 0)') }],
    ['overflows', { speed: 1, forces: push('index == 2 ? velocity * 1e12 : vec3(0)') }],
  ])('a particle that %s dies alone, and is counted once', async (_, keys) => {
    const { world, fx } = await play(effectOf({ spawn: burst(6), ...keys }));
    for (const step of [0.5, 0.25]) {
      advance(world, step);
      const { born, nonFinite, particles } = await emitterOf(fx);
      expect([born, nonFinite, pluck(particles, 'index')]).toEqual([6, 1, [0, 1, 3, 4, 5]]);
      expect(allSprites(world).map(({ position }) => position.every(Number.isFinite))).toEqual(
        Array(5).fill(true),
      );
    }
  });

  it('a particle killed early holds its place under maxParticles for its whole lifetime', async () => {
    const forces = push('vec3(index < 1 ? sqrt(0.05 - age) : 0, 0, 0)');
    const { world, fx } = await play(
      effectOf({ spawn: { rate: 10 }, lifetime: 0.95, maxParticles: 1, forces }),
    );
    advance(world, 0.55);
    expect(await emitterOf(fx)).toMatchObject({ born: 1, nonFinite: 1, particles: [] });
    advance(world, 0.5);
    expect(await emitterOf(fx)).toMatchObject({ born: 2, particles: [{ index: 10 }] });
  });

  it('a size, rotation or colour that is not finite reads as 0, and the particle lives', async () => {
    const { world, fx } = await play(
      effectOf({ size: '1 / index', rotation: 'sqrt(index - 1)', color: 'vec4(1, 0 / index, 1 / index, 1)' }),
    );
    fx.emit(1);
    expectNear(await onlyParticleOf(fx), { size: 0, rotation: 0, color: [1, 0, 0, 1] }, 0);
    expectNear(allSprites(world), [{ size: [0, 0], rotation: 0, color: [255, 0, 0, 255] }], 0);
  });

  it.each([
    ['the scale', { size: 'exp(88 + index)' }, 4],
    ['widthAlong', { size: 'exp(88 + index)', draw: { type: 'trail', widthAlong: 4 } }, 1],
    ['a tall texture', { size: 'exp(88 + index)', draw: { flipbook: { columns: 4 } } }, 1],
  ])('a size that overflows when multiplied by %s reads as 0', async (_, keys, scale) => {
    const { world, fx } = await play(effectOf(keys), { scale });
    fx.emit(1);
    const [{ size }] = allSprites(world);
    expect(size.every(Number.isFinite)).toBe(true);
    expect(size[0] * size[1]).toBe(0);
  });

  it.each(['sqrt(time - 1)', '10 * (time - 1)'])(
    'a rate of %s makes no births until it is positive',
    async (rate) => {
      const { world, fx } = await play(effectOf({ spawn: { rate } }));
      advance(world, 0.9);
      expect((await emitterOf(fx)).born).toBe(0);
      advance(world, 0.3);
      expect((await emitterOf(fx)).born).toBe(1);
    },
  );
});
