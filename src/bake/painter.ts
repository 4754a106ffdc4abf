import { frameEffect, hasCells } from '../render/raster/frame-effect.js';
import type { Glyphs } from '../render/raster/glyphs/glyphs.js';
import { loadGlyphsOf } from '../render/raster/glyphs/load.js';
import { type Background, Raster } from '../render/raster/raster.js';
import type { Camera } from '../render/camera.js';
import type { Effect } from '../runtime/effect.js';
import type { SpawnOptions } from '../runtime/spawn.js';
import type { Pixels, SpriteBatch } from '../render/batches.js';
import type { World } from '../runtime/world.js';
import { checkDrawing } from './drawing-limit.js';

/** What there is to draw at one moment. A `World` is a scene. */
export type Scene = Pick<World, 'sprites' | 'cells' | 'yDown'>;

export interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly background: Background;
  readonly pixelRatio?: number;
  /** The params with which the view is fitted, if the file has no view. */
  readonly params?: SpawnOptions['params'];
}

export function inDrawingOrder<Batch extends { emitter: string; drawing?: { emitter?: number } }>(
  effect: Effect,
  batches: readonly Batch[],
): Batch[] {
  const { plan } = effect;
  return plan.order.flatMap((member) =>
    batches.filter(({ emitter, drawing }) =>
      member.cells || drawing?.emitter === undefined
        ? emitter === member.name
        : drawing.emitter === member.emitter,
    ),
  );
}

/** Draws an effect's view as a picture, with both kinds of emitter. */
export class Painter {
  /** Made on first use, which for a cast is never. */
  private raster: Raster | undefined;
  private readonly camera: Camera;

  static async open(effect: Effect, canvas: Canvas): Promise<Painter> {
    return new Painter(effect, canvas, hasCells(effect) ? await loadGlyphsOf(effect.plan) : undefined);
  }

  private constructor(
    private readonly effect: Effect,
    private readonly canvas: Canvas,
    private readonly glyphs: Glyphs | undefined,
  ) {
    this.camera = frameEffect(effect, effect.viewWith(canvas.params), canvas.width, canvas.height);
  }

  paint(scene: Scene, target?: Pixels): Pixels {
    const { width, height, background, pixelRatio } = this.canvas;
    const batches = this.batchesOf(scene);
    checkDrawing(batches, this.camera, this.canvas);
    const raster = (this.raster ??= new Raster(width, height));
    raster.clear(background);
    raster.draw(batches, this.camera, { pixelRatio });
    return raster.toPixels(target);
  }

  private batchesOf(scene: Scene): readonly SpriteBatch[] {
    if (!this.glyphs) return scene.sprites();
    return inDrawingOrder(this.effect, [...this.glyphs.spritesOfCells(scene.cells()), ...scene.sprites()]);
  }
}
