import type { Pixels } from '../../render/batches.js';
import { threshold } from '../bayer.js';
import { Dither } from './dither.js';
import { binOf, chooseColors, ENTRIES, type ClipColors, type Palette, samplePixels } from './palette.js';

/** The largest error allowed for a colour that was not sampled for the clip's palette. */
const NEAR = 4;
/**
 * The same for a sampled colour. It is larger because static parts of the picture would flicker if their entries
 * changed.
 */
const NEAR_IF_SEEN = 24;

export interface IndexedFrame {
  readonly indices: Uint8Array;
  /** Set if this frame needs a palette of its own. */
  readonly palette?: Palette;
}

/**
 * Maps frames to entries of the clip's palette. Colours that the palette lacks, such as those of a brief flash, take
 * the entries that the rest of their frame leaves unused. So no frame depends on another, or on the worker that draws
 * it.
 */
export class ColorIndexer {
  private readonly dither: Dither;

  constructor(
    private readonly colors: ClipColors,
    private readonly isOpaque: boolean,
  ) {
    this.dither = new Dither(colors.palette, isOpaque ? 0 : 1);
  }

  index(picture: Pixels): IndexedFrame {
    const { dither, isOpaque } = this;
    const { palette, seen } = this.colors;
    const { width, height, data } = picture;
    const [red, green, blue] = palette[0];
    const indices = new Uint8Array(width * height);
    const missed: number[] = [];
    for (let y = 0, pixel = 0; y < height; y++) {
      for (let x = 0; x < width; x++, pixel++) {
        const r = data[4 * pixel];
        const g = data[4 * pixel + 1];
        const b = data[4 * pixel + 2];
        // Alpha becomes the share of pixels that show. Its pattern is turned, to be independent of the colour's.
        const isBackground = isOpaque
          ? r === red && g === green && b === blue
          : data[4 * pixel + 3] < 255 * threshold(y, x);
        if (isBackground) continue;
        const bin = binOf(r, g, b);
        const near = seen[bin >> 3] & (1 << (bin & 7)) ? NEAR_IF_SEEN : NEAR;
        const entry = dither.pick(r, g, b, threshold(x, y), near);
        if (entry < 0) missed.push(pixel);
        else indices[pixel] = entry;
      }
    }
    return missed.length > 0 ? { indices, palette: this.serve(picture, missed, indices) } : { indices };
  }

  /** Fills in the `missed` pixels of `indices`, and gives the palette that they need. */
  private serve(picture: Pixels, missed: readonly number[], indices: Uint8Array): Palette {
    const { width, data } = picture;
    const isUsed = new Uint8Array(ENTRIES).fill(1, 0, 1);
    for (let pixel = 0; pixel < indices.length; pixel++) isUsed[indices[pixel]] = 1;
    const free = [...isUsed.keys()].filter((entry) => !isUsed[entry]);
    const palette = Array.from(isUsed, (_, entry) => this.colors.palette[entry] ?? this.colors.palette[0]);
    chooseColors(samplePixels(picture, missed), free.length).forEach(
      (color, i) => (palette[free[i]] = color),
    );
    const dither = new Dither(palette, this.isOpaque ? 0 : 1);
    for (const pixel of missed) {
      const level = threshold(pixel % width, Math.floor(pixel / width));
      indices[pixel] = dither.pick(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2], level);
    }
    return palette;
  }
}
