import { createWorld, type Pixels } from 'iskra';
import { expect, it, onTestFinished } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { burst } from '../conformance/stage.js';
import { light, pixel, texture, WHITE } from '../raster/scene.js';
import { perspective, squares } from './scenery.js';
import { buildShadersOnce, onBothApis } from './studio.js';

buildShadersOnce();

const textures = {
  stripes: texture(
    8,
    range(8).map((i) => (i < 4 ? WHITE : [0, 0, 0, 255])),
  ),
};
const brightest = ({ data }: Pixels) => Math.max(...data.filter((_, i) => i % 4 === 0));

onBothApis(({ backend, picture }) => {
  async function start(emitter: Parameters<typeof squares>[0], options = {}) {
    const world = createWorld(backend());
    onTestFinished(() => world.dispose());
    const fx = world.spawn(await world.load(squares(emitter), { textures }), options);
    world.update(0.1);
    return { world, fx };
  }

  it.each([{}, { plane: [0, 0, 1] }])('draws an even band round corners, with %j', async (keys) => {
    const radius = 18;
    const corners = range(7).map((i) => [radius * Math.cos(0.6 * i), radius * Math.sin(0.6 * i)]);
    const draw = { type: 'ribbon', blend: 'add', ...keys };
    const { world, fx } = await start(
      { spawn: { perDistance: 20 }, size: 1, color: [0.4, 0.4, 0.4, 1], draw },
      { position: corners[0], scale: radius },
    );
    for (const corner of corners.slice(1)) {
      fx.moveTo(corner);
      world.update(0.1);
    }
    const pixels = await picture(world, { width: 64, height: 64 });
    expect(brightest(pixels)).toBe(102);
    for (const angle of range(25).map((i) => 0.6 + i / 10)) {
      for (const r of [11, 18, 24])
        expect(
          pixel(pixels, Math.floor(32 + r * Math.cos(angle)), Math.floor(32 - r * Math.sin(angle)))[0],
        ).toBe(102);
    }
    // A mitred band has the area of its length times its width. Its 71 points are a twentieth apart.
    expectNear(light(pixels) / 0.4 / (3.5 * radius ** 2), 1, 0.02);
  });

  it('joins the living across the dead, and nothing across a teleport', async () => {
    const { world, fx } = await start({
      spawn: burst(6),
      position: 'vec3(index - 6 * floor(index / 6), 0, 0)',
      lifetime: 'index == 2 || index == 3 || index == 11 ? 0.01 : 1',
      size: 2,
      colliders: [{ type: 'plane', point: [0, -100, 0] }],
      draw: { type: 'ribbon' },
    });
    fx.teleport([-7, 4]);
    fx.emit(6);
    world.update(0.1);
    expectNear(light(await picture(world)), 5 * 2 + 4 * 2, 0.05);
  });

  it('draws a beam with smooth ends, and repeats its texture by distance', async () => {
    const draw = { type: 'beam', to: [7.5, 0, 0], texture: 'stripes', tileLength: 8 };
    const { world } = await start({ position: [-8, 0, 0], size: 2, draw });
    const pixels = await picture(world);
    const row = range(16).map((x) => pixel(pixels, x, 8)[0]);
    expectNear(
      row,
      range(16).map((x) => (x % 8 < 4 ? 255 : 0)),
      2,
    );
    const plain = await start({ position: [-4.25, 0, 0], size: 2, draw: { type: 'beam', to: [3.5, 0, 0] } });
    const ends = await picture(plain.world);
    expectNear(
      [3, 11].map((x) => pixel(ends, x, 8)[0]),
      [64, 128],
      2,
    );
  });

  it('lays a ribbon along a blade, in perspective', async () => {
    const { world } = await start({
      spawn: burst(2),
      position: 'vec3(8 * index - 4, -4, 0)',
      draw: { type: 'ribbon', across: [0, 0, 1] },
    });
    // Its edges are 4 and 12 away, so they are 64 and 64/3 pixels long, and 64/3 apart.
    const pixels = await picture(world, { width: 64, height: 64, camera: perspective([0, 0, 8]) });
    expectNear(light(pixels) / (8192 / 9), 1, 0.02);
  });
});
