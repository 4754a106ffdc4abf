import { cpu } from 'iskra';
import { frameCells, frameView, loadGlyphs, rasterize } from 'iskra/raster';
import { inDrawingOrder } from '../../src/bake/painter.js';
import { createStage } from '../conformance/stage.js';
import { withDepthsTied, withEdgeRamps, withTiesBroken } from './equal-pictures.js';
import { expectAlike } from './scenery.js';

const onCpu = createStage(() => cpu());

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

/** Compares a preset, as a GPU plays and draws it, with the rasteriser's picture. */
export async function expectPresetAlike(name, file, { play, picture }) {
  const [gpu, reference] = [await play(file), await onCpu.play(file)];
  // A brief effect is over by 0.4 s.
  const haste = Math.min(1, (file.still ?? 0.4) / 0.4);
  for (const { world, fx } of [gpu, reference]) {
    world.update(0.3 * haste);
    // A trail needs a move.
    fx.moveTo([reference.effect.view.height / 5, 0]);
    world.update(0.1 * haste);
  }
  const { view, emitters } = reference.effect;
  const hasCells = emitters.some(({ backend }) => backend === 'cells');
  const camera = hasCells
    ? frameCells(view, SHOT.width, SHOT.height)
    : frameView(view, SHOT.width / SHOT.height);
  const batches = inDrawingOrder(reference.effect, [
    ...glyphs.spritesOfCells(reference.world.cells()),
    ...reference.world.sprites(),
  ]);
  const shot = { ...SHOT, camera };
  const equals = () => (KNOWN_DIFFERENCES[name] ?? []).flatMap((draw) => draw(batches, shot));
  expectAlike(await picture(gpu.world, shot), rasterize(batches, shot), TOLERANCE, equals);
}
