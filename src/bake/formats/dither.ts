import { binOf, BINS, type Palette } from './palette.js';

/** How much the grain of mixing two far colours counts against the error that it removes. */
const GRAIN = 0.1;

/**
 * Shows each colour as a mix of two entries of a palette, in a fixed pattern. A pixel's entry follows from its
 * own colour and place; with error diffusion, one moving spark would set the whole picture crawling.
 */
export class Dither {
  private readonly colors: Int32Array;
  /** By colour. */
  private readonly entries: Map<number, number>;
  private readonly holdsEntry = new Uint8Array(BINS);
  /** For each bin, the nearest entry and, shifted up a byte, its best partner; -1 until needed. */
  private readonly pairs = new Int32Array(BINS).fill(-1);

  /** Entries before `first` are not for colours. */
  constructor(
    palette: Palette,
    private readonly first: number,
  ) {
    this.colors = Int32Array.from(palette.flat());
    this.entries = new Map(palette.slice(first).map(([r, g, b], i) => [(r << 16) | (g << 8) | b, first + i]));
    for (const [r, g, b] of palette.slice(first)) this.holdsEntry[binOf(r, g, b)] = 1;
  }

  /** The entry for a colour where the pattern has `level`, or -1 if none lies `within` that distance. */
  pick(r: number, g: number, b: number, level: number, within = Infinity): number {
    const { pairs, entries } = this;
    if (entries.size === 0) return -1;
    const bin = binOf(r, g, b);
    const exact = this.holdsEntry[bin] ? entries.get((r << 16) | (g << 8) | b) : undefined;
    if (exact !== undefined) return exact;
    if (pairs[bin] < 0) pairs[bin] = this.findPair((r & ~3) + 1.5, (g & ~3) + 1.5, (b & ~3) + 1.5);
    const near = pairs[bin] & 255;
    const partner = pairs[bin] >> 8;
    if (this.distance(near, r, g, b) > within * within) return -1;
    return this.shareOf(partner, near, r, g, b) > level ? partner : near;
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
    const { colors, first } = this;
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
