import { cpu, createWorld } from 'iskra';
import { Euler, Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { effectOf, played } from './support.js';

const close = (numbers: number[]) => numbers.map((x) => expect.closeTo(x, 4));

test.each([
  ['cube', 1, 1],
  ['sphere', 1, Math.PI / 6],
  ['cylinder', 1, Math.PI / 4],
  ['cone', 1, Math.PI / 12],
  ['torus', 0.25, 2 * Math.PI ** 2 * 0.375 * 0.125 ** 2],
  ['ring', 0, 0],
  ['plane', 0, 0],
  ['rock', 1, undefined],
])('the %s fills the unit cube, and its normals point out of its triangles', async (name, depth, volume) => {
  const { corners } = await played(effectOf(name));
  const ends = [Math.min, Math.max].flatMap((end) =>
    [0, 1, 2].map((i) => end(...corners.map(({ position }) => position[i]))),
  );
  expect(ends).toEqual(close([-0.5, -0.5, -depth / 2, 0.5, 0.5, depth / 2]));
  let enclosed = 0;
  for (let i = 0; i < corners.length; i += 3) {
    const [a, b, c] = corners.slice(i, i + 3).map(({ position }) => new Vector3(...position));
    const area = b.sub(a).cross(c.sub(a));
    enclosed += a.dot(area) / 6;
    if (area.length()) expect(area.normalize().dot(new Vector3(...corners[i].normal))).toBeGreaterThan(0.9);
  }
  if (volume) expect(Math.abs(enclosed / volume - 1)).toBeLessThan(0.06);
});

const axesOf = ({ right, up }) => [right, up].flatMap(({ x, y, z }) => [x[0], y[0], z[0]]);

test("orientation is three.js's Euler XYZ, and acts before rotation and normal", async () => {
  const { batch } = await played(
    effectOf('cube', { orientation: [20, 50, -70], normal: [1, 0, 0] }, { rotation: 30 }),
  );
  const radians = (degrees: number) => (degrees * Math.PI) / 180;
  const { elements } = new Matrix4()
    .makeRotationY(radians(90))
    .multiply(new Matrix4().makeRotationZ(radians(30)))
    .multiply(new Matrix4().makeRotationFromEuler(new Euler(radians(20), radians(50), radians(-70))));
  expect(axesOf(batch as never)).toEqual(close([...elements.slice(0, 3), ...elements.slice(4, 7)]));
});

test.each([
  [
    [3, -4, 0],
    [-0.8, -0.6, 0, 0.6, -0.8, 0],
  ],
  [
    [0, 0, 2],
    [1, 0, 0, 0, 0, 1],
  ],
  [
    [0, 0, 0],
    [1, 0, 0, 0, 1, 0],
  ],
])('a heading of the velocity %j', async (velocity, axes) => {
  const { batch } = await played(effectOf('cone', { heading: 'velocity' }, { velocity }));
  expect(axesOf(batch as never)).toEqual(close(axes));
});

test.each([
  ['heading', 10, [0, -1, 0, 1, 0, 0]],
  ['heading', '10 + age', [0, -1, 0, 1, 0, 0]],
  ['normal', 10, [0, 0, -1, 0, 1, 0]],
])('a %s of the velocity stays along x when a drag of %s has stopped it', async (key, value, axes) => {
  const world = createWorld(cpu({ wasm: false }));
  const emitter = { velocity: [5, 0, 0], lifetime: 30, forces: [{ type: 'drag', value }] };
  world.spawn(await world.load(effectOf('cone', { [key]: 'velocity' }, emitter))).seek(20);
  expect(axesOf(world.sprites()[0] as never)).toEqual(close(axes));
});

test('a size has one number or three, and the fitted view holds the mesh', async () => {
  const { fx, effect } = await played(effectOf('cube', { orientation: [0, 90, 0] }, { size: [1, 2, 30] }));
  expect((await fx.read()).emitters[0].particles[0]).toMatchObject({ size: [1, 2, 30] });
  expect(effect.view.height / 30).toBeCloseTo(1.15);
  await expect(played(effectOf('cube', {}, { size: [1, 2] }))).rejects.toThrow(
    /size: expected a number or a vec3/,
  );
});

test('a given mesh is copied at the call, and checked', async () => {
  const positions = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0);
  const playing = played(effectOf('cube'), { meshes: { cube: { positions } } });
  positions.fill(NaN);
  expect((await playing).corners.map(({ position }) => position[0])).toEqual([0, 1, 0]);
  await expect(played(effectOf('mine'), { meshes: { mine: { positions } } })).rejects.toThrow(
    /"mine".*not finite/,
  );
  await expect(played(effectOf('sphre'))).rejects.toThrow(/did you mean "sphere"/);
});

test('what is opaque comes first in a world', async () => {
  const world = createWorld(cpu({ wasm: false }));
  for (const blend of ['add', 'opaque', 'alpha', 'opaque'])
    world.spawn(await world.load(effectOf('cube', { blend })));
  world.update(0.1);
  expect(world.sprites().map(({ blend }) => blend)).toEqual(['opaque', 'opaque', 'add', 'alpha']);
});
