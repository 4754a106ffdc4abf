import { cpu } from 'iskra';
import { expect, it } from 'vitest';
import { burst, createStage, effectOf, paramsOf } from '../conformance/stage.js';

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

it.each([
  [{ position: 'vec3(life, 0, 0)' }, 'position', 'life'],
  [{ velocity: 'vec3(0, age, age)' }, 'velocity', 'age'],
  [{ speed: { min: 0, max: '1 + age' } }, 'speed.max', 'age'],
  [{ lifetime: '1 + life' }, 'lifetime', 'life'],
  [{ shape: { type: 'disc', radius: 'age' } }, 'shape.radius', 'age'],
  [{ attributes: { fade: '1 - life' }, size: 'fade' }, 'attributes.fade', 'life'],
])('warns once that %j reads a name which is 0 at birth, and plays it', async (keys, path, name) => {
  const { world, effect } = await load(effectOf(keys));
  expect(effect.warnings).toEqual([
    { path: `emitters[0].${path}`, message: expect.stringMatching(`^"${name}" is always 0 .* at birth`) },
  ]);
  const fx = world.spawn(effect);
  fx.emit(1);
  expect(fx.count).toBe(1);
});

it("does not warn of a living particle's age, nor of a parent's", async () => {
  const parent = { name: 'a', size: 'life', forces: [{ type: 'drag', value: 'age' }] };
  const child = { from: { emitter: 'a', on: 'death' }, spawn: burst(1), speed: 'parent.age + parent.life' };
  expect((await load({ version: 1, emitters: [parent, child] })).effect.warnings).toEqual([]);
});

it.each([
  [{ rate: '5 - 10' }, 'rate', '-5'],
  [{ rate: '1 / 0' }, 'rate', 'Infinity'],
  [{ rate: 5, duration: '-1' }, 'duration', '-1'],
  [{ bursts: [{ count: '0 / 0' }] }, 'bursts[0].count', 'NaN'],
])('warns that the spawn %j makes nothing', async (spawn, path, value) => {
  const { world, effect } = await load(effectOf({ spawn }));
  expect(effect.warnings).toEqual([
    { path: `emitters[0].spawn.${path}`, message: `this is ${value}, which counts as 0` },
  ]);
  const fx = world.spawn(effect);
  world.update(0.5);
  expect(fx.count).toBe(0);
});
