import { rasterize, type Light } from 'iskra/raster';
import { it } from 'vitest';
import { LIT_SMOKE } from '../materials/lit-smoke.js';
import { expectAlike, perspective, squares } from './scenery.js';
import { onBothApis, onCpu } from './studio.js';

const lights: Light[] = [{ type: 'point', position: [3, 2, 6], intensity: 150 }];
const shot = {
  width: 96,
  height: 96,
  camera: perspective([1.3, 2.1, 4.7]),
  fog: { color: [0.2, 0.4, 0.3], density: 0.07 },
  lights,
};
const { texture, flipbook } = LIT_SMOKE;

onBothApis(({ play, picture }) => {
  // In perspective, a GPU may interpolate a whole number, such as a frame or its edge, to a hair below itself.
  it.each([
    ['a turned quad', { texture, flipbook, type: 'quad', orientation: [30, 40, 10] }],
    ['lit smoke', LIT_SMOKE],
    ['lit smoke just on a frame', { ...LIT_SMOKE, flipbook: { ...flipbook, frame: 3 } }],
  ])('draws the frames of %s as the rasteriser does', async (_, draw) => {
    const file = squares({ size: 6, rotation: 25, draw });
    const [gpu, cpu] = [await play(file), await onCpu.play(file)];
    for (const { world } of [gpu, cpu]) world.update(1);
    expectAlike(await picture(gpu.world, shot), rasterize(cpu.world.sprites(), shot), { mean: 1, worst: 4 });
  });
});
