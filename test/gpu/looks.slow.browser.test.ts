import { cpu, createWorld } from 'iskra';
import { rasterize } from 'iskra/raster';
import { it, onTestFinished } from 'vitest';
import { advance, burst, type Backend } from '../conformance/stage.js';
import { texture, WHITE } from '../raster/scene.js';
import { expectAlike, perspective } from './scenery.js';
import { onBothApis } from './studio.js';

const textures = {
  quarters: texture(2, [[255, 0, 0, 255], [0, 200, 0, 0], [128, 128, 128, 128], WHITE]),
};
const SPRAY = {
  spawn: { rate: 6, ...burst(2) },
  shape: { type: 'sphere', radius: 9 },
  speed: 9,
  size: [9, 7],
  rotation: 'random(0, 360)',
  color: 'vec4(hsv(index / 5, 0.5, 1), 1)',
};
const FLOOR = {
  forces: [{ type: 'gravity', value: [0, -60, 0] }],
  colliders: [{ type: 'plane', point: [0, -10, 0] }],
};
const quarters = { texture: 'quarters' };

const CASES = {
  'a list, stepped': {
    ...FLOOR,
    draw: [
      {
        ...quarters,
        axis: [0, 1, 0],
        facing: 'eye',
        premultiplied: true,
        flip: { min: [0, 0], max: [1, 1] },
      },
      { type: 'trail', length: 0.3, size: 0.3, blend: 'subtract' },
    ],
  },
  'a list, newest first': {
    draw: [
      { texture: 'square', sort: 'newest', maxSize: 0.12 },
      { ...quarters, size: 0.5, flipbook: { columns: 2, rows: 2, frame: 'index' } },
    ],
  },
};

async function start(backend: Backend, keys: object) {
  const world = createWorld(backend);
  onTestFinished(() => world.dispose());
  const effect = await world.load({ version: 1, emitters: [{ ...SPRAY, ...keys }] }, { textures });
  const fx = world.spawn(effect, { seed: 1 });
  advance(world, 0.2);
  fx.emit(2);
  world.update(0.51);
  return world;
}

onBothApis(({ backend, picture }) => {
  it.each(Object.entries(CASES))('%s: as the rasteriser draws', async (_, keys) => {
    const shot = {
      width: 64,
      height: 64,
      camera: perspective([12, 9, 30]),
      background: [0.4, 0.4, 0.4, 1],
    } as const;
    const wanted = rasterize((await start(cpu(), keys)).sprites(), shot);
    expectAlike(await picture(await start(backend(), keys), shot), wanted, { mean: 0.5, worst: 16 });
  });
});
