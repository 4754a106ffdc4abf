import { expect, it } from 'vitest';
import { expectNear } from './numbers.js';
import {
  advance,
  burst,
  effectOf,
  type Instance,
  onlyParticleOf,
  paramsOf,
  particlesOf,
  type Stage,
} from './stage.js';

const gauge = effectOf(
  { spawn: burst(1), size: 'heat' },
  { params: { heat: { default: 2, min: 1, max: 4 } } },
);
const heatOf = async (fx: Instance) => (await onlyParticleOf(fx)).size;

export function params({ load, play }: Stage) {
  it('takes a lifetime that is the square of a param with only a max', async () => {
    const params = { k: { default: 2, max: 3 } };
    const emitters = [{ spawn: { bursts: [{ count: 1 }] }, lifetime: 'pow(k, 2)' }];
    const { world, fx } = await play({ version: 1, params, emitters });
    world.update(3.9);
    expect((await fx.read()).emitters[0].particles).toMatchObject([{ lifetime: 4 }]);
  });

  it('starts at the default, and clamps to min and max', async () => {
    const { world, effect, fx } = await play(gauge);
    const hot = world.spawn(effect, { params: { heat: 100 } });
    world.update(0.1);
    expectNear([await heatOf(fx), await heatOf(hot)], [2, 4]);
    for (const [value, clamped] of [
      [3, 3],
      [9, 4],
      [-9, 1],
    ]) {
      fx.set('heat', value);
      expectNear(await heatOf(fx), clamped);
    }
  });

  it('takes vectors and colours', async () => {
    const { fx } = await play(
      effectOf({ position: 'place', color: 'tint' }, paramsOf({ place: [1, 2, 3], tint: '#ff0000' })),
    );
    fx.emit(1);
    expectNear(await onlyParticleOf(fx), { position: [1, 2, 3], color: [1, 0, 0, 1] });
    fx.set('place', [4, 5, 6]);
    fx.set('tint', '#0000ff33');
    fx.emit(1);
    expectNear((await particlesOf(fx))[1], { position: [4, 5, 6], color: [0, 0, 1, 0.2] });
  });

  it('lets world.set reach every instance that has no value of its own', async () => {
    const { world, effect } = await load(gauge);
    const instances = [
      world.spawn(effect),
      world.spawn(effect, { params: { heat: 1 } }),
      world.spawn(effect),
    ];
    instances[2].set('heat', 2);
    world.set('heat', 3);
    instances.push(world.spawn(effect));
    world.update(0.1);
    expectNear(await Promise.all(instances.map(heatOf)), [3, 1, 2, 3]);
    world.set('heat', 100);
    expectNear(await Promise.all(instances.map(heatOf)), [4, 1, 2, 4]);
  });

  it('keeps the params and time of the birth in birth keys and attributes, but not in size and colour', async () => {
    const { world, fx } = await play(
      effectOf(
        {
          spawn: { bursts: [{ time: 0.105, count: 1, every: 0.5 }] },
          attributes: { then: 'vec2(k, time)' },
          lifetime: '10 * k',
          position: 'vec3(k, time, 0)',
          velocity: 'vec3(0, 0, k)',
          size: '10 * k',
          rotation: '100 * k',
          color: 'vec4(then, k, time)',
        },
        { params: { k: { default: 0.2, min: 0, max: 1 } } },
      ),
    );
    // Both the birth and the change fall within one tick.
    world.update(0.11);
    fx.set('k', 0.9);
    world.update(0.695);
    const look = { size: 9, rotation: 90 };
    expectNear(await particlesOf(fx), [
      { ...look, lifetime: 2, position: [0.2, 0.105, 0.2 * 0.7], color: [0.2, 0.105, 0.9, 0.805] },
      { ...look, lifetime: 9, position: [0.9, 0.605, 0.9 * 0.2], color: [0.9, 0.605, 0.9, 0.805] },
    ]);
  });

  it('shows a force a new value from the next tick', async () => {
    const forces = [{ type: 'acceleration', value: 'vec3(wind, 0, 0)' }];
    const { world, fx } = await play(
      effectOf({ spawn: burst(1), lifetime: 2, forces }, paramsOf({ wind: 0 })),
    );
    world.update(29.5 / 60);
    fx.set('wind', 8);
    expectNear(await onlyParticleOf(fx), { position: [0, 0, 0], velocity: [0, 0, 0] });
    advance(world, 30.5 / 60);
    expectNear(await onlyParticleOf(fx), { position: [1, 0, 0], velocity: [4, 0, 0] });
  });
}
