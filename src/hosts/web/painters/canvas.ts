import { cpu } from '../../../backends/cpu/index.js';
import type { Glyphs } from '../../../render/raster/glyphs/glyphs.js';
import { loadGlyphsOf } from '../../../render/raster/glyphs/load.js';
import type { EffectPlan } from '../../../plan/plan.js';
import { Picture } from '../../../render/raster/picture.js';
import type { CellBatch } from '../../../runtime/cells.js';
import type { Effect } from '../../../runtime/effect.js';
import { countDraws } from '../../../runtime/stats.js';
import type { BatchDrawing, SpriteBatch } from '../../../render/batches.js';
import { TAKEN, Unavailable, type Painter } from './painter.js';

/** Sprites and glyphs, in drawing order. */
function batchesOf(effect: Effect, glyphs: Glyphs | undefined): SpriteBatch[] {
  const sprites: SpriteBatch[] = [];
  const cells: CellBatch[] = [];
  effect.collectSprites(sprites, 0);
  if (!glyphs || !effect.collectCells(cells, 0)) return sprites;
  const order = effect.plan.order;
  const placeOf = ({ emitter, drawing }: SpriteBatch): number =>
    order.findIndex((member) =>
      member.cells ? member.name === emitter : member.emitter === drawing?.emitter,
    );
  return [...glyphs.spritesOfCells(cells), ...sprites].sort((a, b) => placeOf(a) - placeOf(b));
}

/** The CPU back end and the software rasteriser, so the picture is that of `iskra render`. */
export function openCanvas(canvas: HTMLCanvasElement): Painter {
  const context = canvas.getContext('2d');
  if (!context) throw new Unavailable(TAKEN);

  const simulator = cpu();
  const glyphs = new WeakMap<EffectPlan, Glyphs>();
  let picture: { raster: Picture; image: ImageData } | undefined;
  // Only glyphs come with no drawing of their own.
  let plain: typeof import('../../../render/raster/plain/drawing.js');
  const drawingOf = (batch: SpriteBatch): BatchDrawing => batch.drawing ?? plain.drawingOf(batch);

  const restored = (): void => painter.listener?.restored();
  canvas.addEventListener('contextrestored', restored);

  const painter: Painter = {
    name: 'canvas',
    backend: {
      async prepare(plan, ...rest) {
        if (plan.members.some(({ cells }) => cells)) {
          const fetching = Promise.all([
            loadGlyphsOf(plan),
            import('../../../render/raster/plain/drawing.js'),
          ]);
          const [font, module] = await fetching;
          glyphs.set(plan, font);
          plain = module;
        }
        return simulator.prepare(plan, ...rest);
      },
    },
    // The particles live outside the context, so they play on through its loss.
    isLost: false,
    paint(world, camera, { width, height, pixelRatio }, background) {
      if (picture?.raster.width !== width || picture.raster.height !== height)
        picture = { raster: new Picture(width, height, drawingOf), image: new ImageData(width, height) };
      const { raster, image } = picture;
      raster.clear(background);
      world.statsKeeper.beginDraw();
      for (const effect of world.effects) {
        const batches = batchesOf(effect, glyphs.get(effect.plan));
        for (const { emitter } of batches) countDraws(effect.emitterStats, emitter);
        raster.draw(batches, camera, { pixelRatio });
      }
      raster.toPixels(image);
      context.putImageData(image, 0, 0);
    },
    dispose() {
      canvas.removeEventListener('contextrestored', restored);
      context.clearRect(0, 0, canvas.width, canvas.height);
      picture = undefined;
    },
  };
  return painter;
}
