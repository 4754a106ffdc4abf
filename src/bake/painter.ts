import { hasCells } from '../render/frame-cells.js';
import type { Glyphs } from '../render/raster/glyphs/glyphs.js';
import { loadGlyphsOf } from '../render/raster/glyphs/load.js';
import type { Background } from '../render/raster/raster.js';
import type { Camera } from '../render/camera.js';
import type { Effect } from '../runtime/effect.js';
import type { Pixels, SpriteBatch } from '../render/batches.js';
import type { World } from '../runtime/world.js';
import { Film } from './blur/film.js';
import { checkDrawing } from './drawing-limit.js';
import type { CameraOptions } from './framing/options.js';
import { Vertices, type Visitor } from './framing/vertices.js';

/** What there is to draw at one moment. A `World` is a scene. */
export type Scene = Pick<World, 'sprites' | 'cells' | 'yDown'>;

export interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly background: Background;
  readonly pixelRatio?: number;
  /** Under one, units are square, and so are glyphs. */
  readonly camera?: CameraOptions;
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

/** Draws an effect as a picture, with both kinds of emitter. */
export class Painter {
  /** Made on first use. */
  private film: Film | undefined;
  private vertices: Vertices | undefined;

  static async open(effect: Effect, canvas: Canvas, camera: Camera): Promise<Painter> {
    return new Painter(
      effect,
      canvas,
      camera,
      hasCells(effect) ? await loadGlyphsOf(effect.plan) : undefined,
    );
  }

  private constructor(
    private readonly effect: Effect,
    readonly canvas: Canvas,
    private readonly camera: Camera,
    private readonly glyphs: Glyphs | undefined,
  ) {}

  paint(scene: Scene, target?: Pixels): Pixels {
    return this.draw(scene).toPixels(target);
  }

  /** Adds a share of a scene's picture to what `develop` gives. */
  expose(scene: Scene, share: number): void {
    this.draw(scene).expose(share);
  }

  develop(target?: Pixels): Pixels {
    return (this.film as Film).develop(target);
  }

  /** Tells where each sprite would be drawn, without drawing it. */
  visit(scene: Scene, visitor: Visitor, camera = this.camera): void {
    (this.vertices ??= new Vertices(this.canvas)).forEach(this.batchesOf(scene), camera, visitor);
  }

  private draw(scene: Scene): Film {
    const { width, height, background, pixelRatio } = this.canvas;
    const batches = this.batchesOf(scene);
    checkDrawing(batches, this.camera, this.canvas);
    const film = (this.film ??= new Film(width, height));
    film.clear(background);
    film.draw(batches, this.camera, { pixelRatio });
    return film;
  }

  private batchesOf(scene: Scene): readonly SpriteBatch[] {
    if (!this.glyphs) return scene.sprites();
    const glyphs = this.glyphs.spritesOfCells(scene.cells(), { square: !!this.canvas.camera });
    return inDrawingOrder(this.effect, [...glyphs, ...scene.sprites()]);
  }
}
