import { expect, it } from 'vitest';
import { expectNear, range, turn, Z } from './numbers.js';
import {
  advance,
  effectOf,
  emitterOf,
  onlyParticleOf,
  paramsOf,
  particlesOf,
  pluck,
  type Stage,
  xsOf,
} from './stage.js';

export function oneOffs({ play }: Stage) {
  const dart = (space = 'world') => effectOf({ space, position: [1, 0, 0], speed: 2 });

  it('shows its births at once, and ages them from that moment', async () => {
    const { world, fx } = await play(dart());
    world.update(0.105);
    fx.emit(3);
    expectNear(
      await emitterOf(fx),
      { born: 3, particles: range(3).map((index) => ({ index, age: 0 })) },
      1e-5,
    );
    advance(world, 0.25);
    expectNear(
      await particlesOf(fx),
      range(3).map(() => ({ age: 0.25, position: [1, 0.5, 0] })),
      1e-5,
    );
  });

  it.each(['world', 'local'])(
    "replaces the instance's position and rotation for %s births",
    async (space) => {
      const { fx } = await play(dart(space), { position: [5, 5, 0], rotation: turn(Z, 180), scale: 2 });
      fx.emit(1, { position: [0, 0, 7] });
      fx.emit(1, { rotation: turn(Z, 90) });
      fx.emit(1);
      expectNear(await particlesOf(fx), [
        { position: [-2, 0, 7], velocity: [0, -4, 0] },
        { position: [5, 7, 0], velocity: [-4, 0, 0] },
        { position: [3, 5, 0], velocity: [0, -4, 0] },
      ]);
    },
  );

  it("adds its velocity, in the world's axes and units", async () => {
    const { world, fx } = await play(dart(), { rotation: turn(Z, 180), scale: 2 });
    fx.emit(1, { velocity: [3, 0, 0] });
    world.update(0.5);
    expectNear(await onlyParticleOf(fx), { position: [-0.5, -2, 0], velocity: [3, -4, 0] });
  });

  it("makes its position the origin of the effect's frame", async () => {
    const { fx } = await play(effectOf({ position: [1, 0, 0], size: 'length(position)' }));
    fx.emit(1, { position: [40, 30, 0] });
    expectNear(await onlyParticleOf(fx), { position: [41, 30, 0], size: 1 });
  });

  it('applies its params to those births alone', async () => {
    const { fx } = await play(effectOf({ position: 'vec3(reach, 0, 0)' }, paramsOf({ reach: 1 })));
    fx.emit(1);
    fx.emit(2, { params: { reach: 5 } });
    fx.emit(1);
    expectNear(xsOf(await particlesOf(fx)), [1, 5, 5, 1]);
  });

  it('goes to the first emitter, or to the one named', async () => {
    const { fx } = await play({ version: 1, emitters: [{ name: 'z' }, { name: 'a' }] });
    fx.emit(2);
    fx.emit(5, { emitter: 'a' });
    expect((await fx.read()).emitters.map(({ born }) => born)).toEqual([2, 5]);
  });

  it('works on a stopped instance, which stays stopped', async () => {
    const { world, fx } = await play(effectOf({ spawn: { rate: 10 } }));
    world.update(0.15);
    fx.stop();
    fx.emit(1);
    world.update(0.5);
    expectNear(pluck(await particlesOf(fx), 'age'), [0.65, 0.55, 0.5]);
  });

  it.each(['instance', 'world'])('feels a later set of the %s only from the next tick', async (setter) => {
    const forces = [{ type: 'gravity', value: 'vec3(push, 0, 0)' }];
    const { world, fx } = await play(effectOf({ forces }, paramsOf({ push: 6 })));
    world.update(1 / 240);
    fx.emit(300);
    (setter === 'world' ? world : fx).set('push', 0);
    world.update(0.1);
    const speeds = pluck(await particlesOf(fx), 'velocity').map(([x]) => x);
    expectNear(speeds, Array(300).fill(6 * (1 / 60 - 1 / 240)));
  });

  it('is one burst to burstRandom', async () => {
    const { fx } = await play(effectOf({ size: 'burstRandom(0, 1)' }));
    fx.emit(2);
    fx.emit(2);
    const [a, b, c, d] = pluck(await particlesOf(fx), 'size');
    expect([b, d]).toEqual([a, c]);
    expect(a).not.toBe(c);
  });
}
