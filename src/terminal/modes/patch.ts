import type { Pixels } from '../../render/batches.js';
import { type CellBuffer, DEFAULT_COLOR, SPACE } from '../../cells/cell-buffer.js';

/** The density of opaque black, which must show on a light map or terminal. White has 1. */
const DARKEST_DENSITY = 0.2;
/** The least brightness of a glyph whose shape already shows how faint the sprite is. */
const DIMMEST_INK = 0.45;

/** The pixels of one cell, row by row. */
export class Patch {
  boost = 1;
  readonly count: number;
  /** Premultiplied and boosted: colours from 0 to about 255, alpha to 1. */
  readonly red: Float64Array;
  readonly green: Float64Array;
  readonly blue: Float64Array;
  readonly alpha: Float64Array;
  /** How much of a glyph's ink stands for the pixel, 0 to about 1. */
  readonly density: Float64Array;

  constructor(
    private readonly pixels: Pixels,
    private readonly across: number,
    private readonly down: number,
  ) {
    const channel = () => new Float64Array(across * down);
    this.count = across * down;
    [this.red, this.green, this.blue] = [channel(), channel(), channel()];
    [this.alpha, this.density] = [channel(), channel()];
  }

  /** False if no sprite touches the cell. */
  load(column: number, row: number): boolean {
    const { across, down, boost } = this;
    const { width, data } = this.pixels;
    const first = 4 * (row * down * width + column * across);
    let touched = 0;
    for (let y = 0; y < down; y++)
      for (let x = 0; x < across; x++) touched |= data[first + 4 * (y * width + x) + 3];
    if (touched === 0) return false;

    for (let i = 0; i < this.count; i++) {
      const at = first + 4 * (((i / across) | 0) * width + (i % across));
      const weight = (data[at + 3] / 255) * boost;
      const luma = (0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2]) / 255;
      this.red[i] = data[at] * weight;
      this.green[i] = data[at + 1] * weight;
      this.blue[i] = data[at + 2] * weight;
      this.alpha[i] = Math.min(1, weight);
      this.density[i] = weight * (DARKEST_DENSITY + (1 - DARKEST_DENSITY) * luma);
    }
    return true;
  }

  mean(channel: Float64Array): number {
    let sum = 0;
    for (let i = 0; i < this.count; i++) sum += channel[i];
    return sum / this.count;
  }

  most(channel: Float64Array): number {
    let most = 0;
    for (let i = 0; i < this.count; i++) most = Math.max(most, channel[i]);
    return most;
  }

  /** The colour of a glyph that stands for the whole patch: its hue, dimmed less than the patch is. */
  ink(backdrop: number): number {
    const red = this.mean(this.red);
    const green = this.mean(this.green);
    const blue = this.mean(this.blue);
    const alpha = this.mean(this.alpha);
    const opacity = DIMMEST_INK + (1 - DIMMEST_INK) * Math.sqrt(alpha);
    const scale = Math.min(opacity / alpha, 255 / Math.max(red, green, blue));
    return shade(red * scale, green * scale, blue * scale, opacity, backdrop);
  }
}

/** A sprite weaker than this does not take a cell from the glyph that is there, such as a wall or a monster. */
const HIDES_A_GLYPH = 0.25;

export function backgroundAt(cells: CellBuffer, column: number, row: number): number {
  return cells.background[row * cells.columns + column] ?? DEFAULT_COLOR;
}

export function yieldsToGlyph(cells: CellBuffer, column: number, row: number, alpha: number): boolean {
  return alpha < HIDES_A_GLYPH && cells.glyphs[row * cells.columns + column] !== SPACE;
}

const channel = (light: number, under: number, through: number) =>
  Math.min(255, (light + (under & 0xff) * through + 0.5) | 0);

/** A premultiplied colour, in 0..255, over a background. The terminal's own is taken for black. */
export function shade(red: number, green: number, blue: number, alpha: number, backdrop: number): number {
  const through = backdrop === DEFAULT_COLOR ? 0 : 1 - alpha;
  return (
    (channel(red, backdrop >> 16, through) << 16) |
    (channel(green, backdrop >> 8, through) << 8) |
    channel(blue, backdrop, through)
  );
}
