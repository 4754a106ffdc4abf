import { cpu, createWorld } from 'iskra';
import { leftHandedCamera, pixelCamera, subsetOf } from 'iskra/adapter';
import { rasterize } from 'iskra/raster';
import { describe, expect, test } from 'vitest';
import { expectNear } from '../conformance/numbers.js';
import { burst } from '../conformance/stage.js';
import { centreOfLight, squares } from '../gpu/scenery.js';
import { pixel } from '../raster/scene.js';

describe('cameras', () => {
  test("pixelCamera puts a point where the host's matrix does, counted from the top left", async () => {
    const world = createWorld(cpu(), { yDown: true });
    world.spawn(await world.load(squares({ size: 2 })), { position: [5, 3] });
    world.update(0.1);
    const centreUnder = (camera) =>
      centreOfLight(rasterize(world.sprites(), { width: 32, height: 16, camera }));
    expectNear(centreUnder(pixelCamera(32, 16)), [5, 3], 0.01);
    expectNear(centreUnder(pixelCamera(32, 16, { a: 0, b: 2, c: -2, d: 0, tx: 20, ty: 1 })), [14, 11], 0.01);
  });

  test('under leftHandedCamera, the lesser z is nearer and covers the greater', async () => {
    const world = createWorld(cpu());
    const color = 'index == 0 ? vec4(1, 0, 0, 1) : vec4(0, 0, 1, 1)';
    const file = squares({
      spawn: burst(2),
      color,
      position: 'vec3(0, 0, 8 + index)',
      draw: { sort: 'depth' },
    });
    world.spawn(await world.load(file));
    world.update(0.1);
    const view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
    const camera = leftHandedCamera(view, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 101 / 99, 1, 0, 0, -200 / 99, 0]);
    expect(pixel(rasterize(world.sprites(), { width: 16, height: 16, camera }))).toEqual([255, 0, 0, 255]);
  });

  test('bad arguments are named', () => {
    expect(() => pixelCamera(0, 10)).toThrow('a width and a height above 0, but got 0 and 10');
    expect(() => pixelCamera(10, 10, [1, 0, 0, 1, 0, 0])).toThrow('a, b, c, d, tx and ty');
    expect(() => leftHandedCamera({}, [])).toThrow('16 numbers each');
  });
});

describe('subsetOf', () => {
  test("gives each chosen instance's sprites once, in the world's order", async () => {
    const world = createWorld(cpu());
    const effect = await world.load(squares({}));
    const all = [0, 1, 2].map((x) => world.spawn(effect, { position: [x, 0, 0] }));
    world.update(0.1);
    const [{ count, x }] = subsetOf(world, [all[2], all[0], all[2]]).sprites();
    expect([...x.slice(0, count)]).toEqual([0, 2]);
    expect(world.sprites()[0].count).toBe(3);
  });

  test('gives the cells that the instance would have alone', async () => {
    const file = { version: 1, emitters: [{ type: 'cells', levels: [{ color: '#ffffff', glyphs: ['*'] }] }] };
    const [both, alone] = [createWorld(cpu()), createWorld(cpu())];
    const effect = await both.load(file);
    both.spawn(effect, { position: [50, 0] });
    const chosen = both.spawn(effect, { seed: 3 });
    alone.spawn(await alone.load(file), { seed: 3 });
    for (const world of [both, alone]) world.update(0.5);
    const places = ([{ count, x, y }]) => [x, y].map((column) => [...column.slice(0, count)]);
    expect(places(subsetOf(both, [chosen]).cells())).toEqual(places(alone.cells()));
  });

  test("refuses another world's instance, and a list that can be read only once", async () => {
    const [world, other] = [createWorld(cpu()), createWorld(cpu())];
    const stranger = other.spawn(await other.load(squares({})));
    expect(() => subsetOf(world, [stranger]).sprites()).toThrow('its world has not spawned');
    expect(() => subsetOf(other, [stranger].values())).toThrow('an array or a Set');
  });
});
