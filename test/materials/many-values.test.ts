import { cpu } from 'iskra';
import { rasterize } from 'iskra/raster';
import { expect, it } from 'vitest';
import { burst, createStage, effectOf } from '../conformance/stage.js';
import { LIT_SMOKE } from './lit-smoke.js';

const { play } = createStage(() => cpu());

async function pictureOf(flipbook: object) {
  const draw = { ...LIT_SMOKE, flipbook: { columns: 4, frame: 2, ...flipbook } };
  const color = 'vec4(1 - life, 0.8, 0.6, 0.9)';
  const { world } = await play(
    effectOf({ spawn: burst(1), lifetime: 10, size: 3, rotation: 25, color, draw }),
  );
  world.update(1);
  return rasterize(world.sprites(), { width: 32, height: 32, view: { center: [0, 0], height: 4 } }).data;
}

it('draws smoke alike, whether its pixels are passed their values or work them out', async () => {
  // Just on a frame, blending changes nothing, but it takes more values than can be passed.
  const [passed, workedOut] = [await pictureOf({}), await pictureOf({ blend: true })];
  expect(passed.filter((byte, i) => i % 4 === 0 && byte > 30).length).toBeGreaterThan(50);
  expect(Math.max(...workedOut.map((byte, i) => Math.abs(byte - passed[i])))).toBeLessThanOrEqual(1);
});
