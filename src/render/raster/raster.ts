import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import type { Camera } from '../camera.js';
import type { Pixels, SpriteBatch } from '../batches.js';
import { DepthOrder } from './depth-order.js';
import { FramePicker } from './frame-picker.js';
import { placeQuad } from './place-quad.js';
import { Projector, type DrawOptions } from './projector.js';
import { QuadFiller } from './quad-filler.js';
import { Quad } from './quad.js';
import { Ribbons } from './ribbon/ribbons.js';

/** sRGB red, green, blue and straight alpha, each in 0..1. */
export type Background = readonly [number, number, number, number];

const BLACK: Background = [0, 0, 0, 1];
const DEFAULTS: DrawOptions = {};
/** The columns that a type of batch cannot do without. */
const NEEDS = {
  billboard: [],
  stretched: ['direction'],
  quad: ['right', 'up'],
  mesh: [],
  ribbon: ['joins'],
} as const;

const isSide = (side: number) => Number.isInteger(side) && side >= 1 && side <= MAX_IMAGE_SIDE;
const isFraction = (value: number) => value >= 0 && value <= 1;

function checkType(batch: SpriteBatch): void {
  const { type = 'billboard' } = batch;
  if (!Object.hasOwn(NEEDS, type)) {
    throw new TypeError(`A batch's type must be one of ${Object.keys(NEEDS).join(', ')}; got ${type}`);
  }
  for (const column of NEEDS[type]) {
    if (!batch[column]) throw new TypeError(`A batch of type ${type} needs "${column}"`);
  }
}

/** A picture to draw sprites into, frame after frame, reusing its memory. It starts out transparent. */
export class Raster {
  /** Premultiplied sRGB floats, so that faint sprites add up where bytes would round each to nothing. */
  private readonly colors: Float32Array;
  private readonly projector: Projector;
  private readonly filler: QuadFiller;
  private readonly depthOrder = new DepthOrder();
  private readonly frames = new FramePicker();
  private readonly quad = new Quad();
  /** Made on first use: it takes four bytes a pixel. */
  private ribbons: Ribbons | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    if (!isSide(width) || !isSide(height)) {
      throw new RangeError(
        `A picture's sides must be whole numbers from 1 to 8,192; got ${width} x ${height}`,
      );
    }
    this.colors = new Float32Array(width * height * 4);
    this.projector = new Projector(width, height);
    this.filler = new QuadFiller(this.colors, width, height);
  }

  clear(background: Background = BLACK): void {
    if (background.length !== 4 || !background.every(isFraction)) {
      throw new RangeError(`A background must be four numbers from 0 to 1; got ${String(background)}`);
    }
    const { colors } = this;
    for (let c = 0; c < 3; c++) colors[c] = background[c] * background[3];
    colors[3] = background[3];
    for (let filled = 4; filled < colors.length; filled *= 2) colors.copyWithin(filled, 0, filled);
  }

  /** Draws the batches in order, over what is there. */
  draw(batches: readonly SpriteBatch[], camera: Camera, options: DrawOptions = DEFAULTS): void {
    const { projector, frames } = this;
    projector.aim(camera, options);
    for (const batch of batches) {
      checkType(batch);
      frames.open(batch);
      if (batch.type === 'ribbon') {
        this.ribbons ??= new Ribbons(this.colors, this.width, this.height);
        this.ribbons.draw(batch, frames.at(0), projector);
      } else this.drawQuads(batch, camera);
    }
  }

  private drawQuads(batch: SpriteBatch, camera: Camera): void {
    const { projector, filler, depthOrder, frames, quad } = this;
    const sorted = batch.sort === 'depth';
    if (sorted) depthOrder.sort(batch, camera.view);
    for (let rank = 0; rank < batch.count; rank++) {
      const i = sorted ? depthOrder.at(rank) : rank;
      if (!(batch.color[i * 4 + 3] > 0 && projector.project(batch, i))) continue;
      placeQuad(batch, i, projector, quad);
      quad.tint.read(batch, i);
      frames.pick(i, quad);
      filler.fill(quad, batch.blend);
    }
  }

  /** The picture as bytes with straight alpha, written into `target` if there is one. */
  toPixels(target?: Pixels): Pixels {
    const { width, height, colors } = this;
    const pixels = target ?? { width, height, data: new Uint8Array(colors.length) };
    const { data } = pixels;
    if (pixels.width !== width || data.length !== colors.length) {
      throw new RangeError(`The target must be ${width} x ${height} pixels of RGBA, like the raster`);
    }
    for (let i = 0; i < colors.length; i += 4) {
      const alpha = (colors[i + 3] * 255 + 0.5) | 0;
      const scale = alpha > 0 ? 255 / colors[i + 3] : 0;
      data[i] = (colors[i] * scale + 0.5) | 0;
      data[i + 1] = (colors[i + 1] * scale + 0.5) | 0;
      data[i + 2] = (colors[i + 2] * scale + 0.5) | 0;
      data[i + 3] = alpha;
    }
    return pixels;
  }
}
