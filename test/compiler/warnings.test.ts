import { cpu } from 'iskra';
import { expect, it } from 'vitest';
import { createStage, effectOf, paramsOf } from '../conformance/stage.js';

const { load } = createStage(cpu);

async function warnedPaths(shape: object) {
  const { effect } = await load(effectOf({ shape }, paramsOf({ wide: 270 })));
  return effect.warnings.map(({ path }) => path.replace('emitters[0].shape.', ''));
}

it.each([
  [270, ['angle']],
  ['2 * 180', ['angle']],
  [{ min: 90, max: 200 }, ['angle.max']],
  [{ pick: [190, 20, 300] }, ['angle.pick[0]', 'angle.pick[2]']],
  [180, []],
  ['wide', []],
])("warns of each constant above 180 in a cone's angle of %j", async (angle, paths) => {
  expect(await warnedPaths({ type: 'cone', angle })).toEqual(paths);
});

it('warns of a torus that is thicker than twice its radius', async () => {
  expect(await warnedPaths({ type: 'torus', radius: 2, thickness: 5 })).toEqual(['thickness']);
  expect(await warnedPaths({ type: 'torus', radius: 2, thickness: 4 })).toEqual([]);
});

it('bounds a lifetime by a whole power of a negative base', async () => {
  const params = { k: { default: -2, min: -2, max: 1 } };
  const emitter = { spawn: { rate: 1 }, lifetime: 'pow(k, 2) - pow(k, 3)' };
  const { world, effect } = await load(effectOf(emitter, { params }));
  const fx = world.spawn(effect);
  fx.seek(100.5);
  expect(fx.count).toBe(12);
});
