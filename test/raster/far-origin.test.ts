import { cpu, createWorld } from 'iskra';
import { pixelCamera } from 'iskra/adapter';
import { frameView, rasterize } from 'iskra/raster';
import { expect, it, onTestFinished } from 'vitest';
import { centreOfLight, squares } from '../gpu/scenery.js';

const [X, Y] = [1e6 + 0.3, -3e6];
// A pixel is 0.01 units.
const CAMERAS = {
  view: frameView({ center: [X, Y], height: 0.32 }, 1),
  projection: pixelCamera(32, 32, { a: 100, b: 0, c: 0, d: 100, tx: 16 - 100 * X, ty: 16 - 100 * Y }),
};

it.each(Object.entries(CAMERAS))(
  'draws a slow drift far out, with the place in the %s',
  async (_, camera) => {
    const world = createWorld(cpu());
    onTestFinished(() => world.dispose());
    const effect = await world.load(squares({ size: 0.04, velocity: [0.1, 0, 0] }));
    world.spawn(effect);
    world.spawn(effect, { position: [X, Y] });
    for (const pixels of [1, 2, 3, 4]) {
      world.update(0.1);
      const batches = world.sprites();
      expect([batches[0].x[1], batches[0].rotation[1]]).toEqual([Math.fround(X + pixels / 100), 0]);
      const [x, y] = centreOfLight(rasterize(batches, { camera, width: 32, height: 32 }));
      expect(Math.hypot(x - 16 - pixels, y - 16)).toBeLessThan(0.1);
    }
  },
);
