import type { Pixels } from '../../runtime/sprites.js';
import { threshold } from '../bayer.js';
import type { Palette } from './palette.js';

/** Colours that agree in their top six bits share a pair of entries. */
const BINS = 1 << 18;
/** How much the grain of mixing two far colours counts against the error that it removes. */
const GRAIN = 0.1;

/**
 * Shows each colour as a mix of two entries of a palette, in a fixed pattern. A pixel's entry follows from its
 * own colour and place; with error diffusion, one moving spark would set the whole picture crawling.
 */
export class Dither {
  private readonly colors: Int32Array;
  /** For each bin, the nearest entry and, shifted up a byte, its best partner; -1 until needed. */
  private readonly pairs = new Int32Array(BINS).fill(-1);

  constructor(
    palette: Palette,
    private readonly isOpaque: boolean,
  ) {
    this.colors = Int32Array.from(palette.flat());
  }

  apply({ width, height, data }: Pixels): Uint8Array {
    const { colors, pairs, isOpaque } = this;
    const indices = new Uint8Array(width * height);
    for (let y = 0, pixel = 0; y < height; y++) {
      for (let x = 0; x < width; x++, pixel++) {
        const r = data[4 * pixel];
        const g = data[4 * pixel + 1];
        const b = data[4 * pixel + 2];
        // Alpha becomes the share of pixels that show. Its pattern is turned, to be independent of the colour's.
        const isBackground = isOpaque
          ? r === colors[0] && g === colors[1] && b === colors[2]
          : data[4 * pixel + 3] < 255 * threshold(y, x);
        if (isBackground) continue;

        const bin = ((r >> 2) << 12) | ((g >> 2) << 6) | (b >> 2);
        if (pairs[bin] < 0) pairs[bin] = this.findPair((r & ~3) + 1.5, (g & ~3) + 1.5, (b & ~3) + 1.5);
        const near = pairs[bin] & 255;
        const partner = pairs[bin] >> 8;
        indices[pixel] = this.shareOf(partner, near, r, g, b) > threshold(x, y) ? partner : near;
      }
    }
    return indices;
  }

  /** How much of `partner`, mixed with `near`, comes closest to the colour. */
  private shareOf(partner: number, near: number, r: number, g: number, b: number): number {
    const { colors } = this;
    const dr = colors[3 * partner] - colors[3 * near];
    const dg = colors[3 * partner + 1] - colors[3 * near + 1];
    const db = colors[3 * partner + 2] - colors[3 * near + 2];
    const along =
      (r - colors[3 * near]) * dr + (g - colors[3 * near + 1]) * dg + (b - colors[3 * near + 2]) * db;
    return along > 0 ? along / (dr * dr + dg * dg + db * db) : 0;
  }

  private distance(entry: number, r: number, g: number, b: number): number {
    const { colors } = this;
    return (colors[3 * entry] - r) ** 2 + (colors[3 * entry + 1] - g) ** 2 + (colors[3 * entry + 2] - b) ** 2;
  }

  private findPair(r: number, g: number, b: number): number {
    const { colors } = this;
    const first = this.isOpaque ? 0 : 1;
    const count = colors.length / 3;
    let near = first;
    for (let entry = first, least = Infinity; entry < count; entry++) {
      const distance = this.distance(entry, r, g, b);
      if (distance >= least) continue;
      least = distance;
      near = entry;
    }
    let partner = near;
    for (let entry = first, most = 0; entry < count; entry++) {
      const share = this.shareOf(entry, near, r, g, b);
      if (share === 0) continue;
      const gap = this.distance(entry, colors[3 * near], colors[3 * near + 1], colors[3 * near + 2]);
      // The mix takes share² × gap off the squared error, and has a variance of share × (1 - share) × gap.
      const gain = share * gap * (share - GRAIN * (1 - share));
      if (gain <= most) continue;
      most = gain;
      partner = entry;
    }
    return near | (partner << 8);
  }
}
