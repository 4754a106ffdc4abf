import { it } from 'vitest';
import { column, expectBinomial, expectNear, expectUniform } from './numbers.js';
import { burst, effectOf, onlyParticleOf, particlesOf, pluck, type Stage } from './stage.js';

const curveOf = (easing: string, ...values: unknown[]) => ({
  curve: values.map((value, i) => [i / (values.length - 1), value]),
  easing,
});

export function variedValues({ play }: Stage) {
  it('eases, smooths and steps a curve from each key to the next', async () => {
    const { world, fx } = await play(
      effectOf({
        spawn: burst(1),
        size: curveOf('easeOutCubic', 0, 8, 0),
        rotation: curveOf('smooth', 0, 32, 64),
        color: curveOf('step', '#f00', '#0f0', '#00f'),
      }),
    );
    // Halfway between two keys a Hermite cubic is their mean, plus an eighth of the fall in its tangent.
    world.update(0.25);
    expectNear(await onlyParticleOf(fx), { size: 7, rotation: 16 - 4, color: [1, 0, 0, 1] });
    world.update(0.5);
    expectNear(await onlyParticleOf(fx), { size: 1, rotation: 48 + 4, color: [0, 1, 0, 1] });
  });

  it('keeps a weighted pick, and a place between two curves, for a whole life', async () => {
    const { world, fx } = await play(
      effectOf({
        spawn: burst(2000),
        color: { pick: ['#f00', '#fff', '#0f0', '#00f'], weights: [1, 0, 2, 5] },
        size: { min: curveOf('linear', 0, 4), max: curveOf('linear', 4, 16) },
      }),
    );
    world.update(0.25);
    const young = await particlesOf(fx);
    const colors = pluck(young, 'color');
    for (const [channel, weight] of [1, 2, 5].entries())
      expectBinomial(column(colors, channel).filter((x) => x === 1).length, 2000, weight / 8);
    expectNear(
      colors.map(([r, g, b]) => r + g + b),
      colors.map(() => 1),
    );
    expectUniform(pluck(young, 'size') as number[], 1, 7);
    world.update(0.5);
    expectNear(
      await particlesOf(fx),
      young.map(({ color, size }) => ({ color, size: 3 + (10 * ((size as number) - 1)) / 6 })),
    );
  });
}
