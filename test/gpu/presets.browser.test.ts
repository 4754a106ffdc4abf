import * as presets from 'iskra/presets';
import { frameCells, frameView, loadGlyphs, rasterize } from 'iskra/raster';
import { inject, it } from 'vitest';
import { inDrawingOrder } from '../../src/bake/painter.js';
import { isSampled } from '../presets/sample.js';
import { withDepthsTied, withEdgeRamps, withTiesBroken } from './equal-pictures.js';
import { expectAlike } from './scenery.js';
import { buildShadersOnce, onBothApis, onCpu } from './studio.js';

buildShadersOnce();

/** In steps of a byte. A GPU rounds to bytes after every sprite, and the rasteriser only after the last. */
const TOLERANCE = { mean: 2, worst: 16 };

/** These alone may match another picture at their worst pixels. Each function says why. */
const KNOWN_DIFFERENCES = {
  debris: [withDepthsTied, withTiesBroken],
  pixelBurst: [withTiesBroken],
  textGather: [withEdgeRamps],
};

/** A third of the 640 x 480 that sizes in pixels are meant for. */
const SHOT = { width: 213, height: 160, pixelRatio: 1 / 3 };

const glyphs = await loadGlyphs();
const sample = Object.entries(presets).filter(([name]) => isSampled(name));

onBothApis(({ api, play, picture }) => {
  // Both APIs print one program, and building it is the cost. So they take turns, but for `npm run test:thorough`.
  const isOurs = (_: unknown, i: number) => inject('isThorough') || i % 2 === (api === 'webgl2' ? 0 : 1);
  it.each(sample.filter(isOurs))('%s looks as the rasteriser draws it', async (name, file) => {
    const [gpu, cpu] = [await play(file), await onCpu.play(file)];
    // A brief effect is over by 0.4 s.
    const haste = Math.min(1, (file.still ?? 0.4) / 0.4);
    for (const { world, fx } of [gpu, cpu]) {
      world.update(0.3 * haste);
      // A trail needs a move.
      fx.moveTo([cpu.effect.view.height / 5, 0]);
      world.update(0.1 * haste);
    }
    const { view, emitters } = cpu.effect;
    const hasCells = emitters.some(({ backend }) => backend === 'cells');
    const camera = hasCells
      ? frameCells(view, SHOT.width, SHOT.height)
      : frameView(view, SHOT.width / SHOT.height);
    const batches = inDrawingOrder(cpu.effect, [
      ...glyphs.spritesOfCells(cpu.world.cells()),
      ...cpu.world.sprites(),
    ]);
    const shot = { ...SHOT, camera };
    const equals = () => (KNOWN_DIFFERENCES[name] ?? []).flatMap((draw) => draw(batches, shot));
    expectAlike(await picture(gpu.world, shot), rasterize(batches, shot), TOLERANCE, equals);
  });
});
