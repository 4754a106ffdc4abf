import { expect, it } from 'vitest';
import { expectNear, length } from './numbers.js';
import {
  advance,
  burst,
  effectOf,
  emitterOf,
  onlyParticleOf,
  paramsOf,
  particlesOf,
  xsOf,
  type Stage,
} from './stage.js';

/** Calls that undo an earlier one, and forces that depend on their own result. */
export function reversals({ play }: Stage) {
  it.each([2, 1 / 60])(
    'plays a schedule again that ran out during a pause, in updates of %d s',
    async (dt) => {
      const { world, fx } = await play(effectOf({ spawn: { rate: 10, duration: 1 }, lifetime: 0.3 }));
      world.update(0.5);
      fx.stop();
      advance(world, 2, [dt]);
      fx.start();
      world.update(0.25);
      expect((await emitterOf(fx)).born).toBe(5 + 3);
    },
  );

  it('keeps a pending move over a stop and a start, and forgets it in a seek', async () => {
    const { world, fx } = await play(effectOf({ spawn: { perDistance: 1 }, lifetime: 5 }));
    fx.moveTo([10, 0, 0]);
    fx.stop();
    fx.start();
    world.update(0.1);
    expect((await emitterOf(fx)).born).toBe(10);
    fx.moveTo([20, 0, 0]);
    fx.seek(1);
    world.update(0.1);
    expect((await emitterOf(fx)).born).toBe(0);
  });

  it('puts a burst where the instance is, though an emit at the same time has numbered it', async () => {
    const { world, fx } = await play(effectOf({ spawn: burst(2) }));
    fx.emit(1);
    fx.teleport([10, 0, 0]);
    world.update(0.1);
    expect(xsOf(await particlesOf(fx))).toEqual([10, 10, 0]);
  });

  it('leaves no birth in the future when a rate of millions is lowered', async () => {
    const { world, fx } = await play(
      effectOf({ spawn: { rate: 'pace' }, lifetime: 0.001 }, paramsOf({ pace: 5e6 })),
    );
    world.update(0.002);
    fx.set('pace', 1);
    advance(world, 0.5);
    expect(await particlesOf(fx)).toEqual([]);
  });

  it.each([
    ['-30 * velocity', 10, 10 / 30],
    ['-40 * velocity', 10, 10 / 40],
    ['-length(velocity) * velocity', 20, Math.log(1 + 20 * 0.9)],
  ])('brakes with %s as the equation says', async (value, speed, distance) => {
    const { world, fx } = await play(
      effectOf({ spawn: burst(1), speed, forces: [{ type: 'acceleration', value }] }),
    );
    advance(world, 0.9);
    expectNear((await onlyParticleOf(fx)).position[1] / distance, 1, 0.03);
  });

  it('keeps its speed in a magnetic field', async () => {
    const forces = [{ type: 'acceleration', value: 'cross(velocity, vec3(0, 0, 10))' }];
    const { world, fx } = await play(effectOf({ spawn: burst(1), lifetime: 6, speed: 1, forces }));
    world.update(5);
    expectNear(length((await onlyParticleOf(fx)).velocity), 1);
  });
}
