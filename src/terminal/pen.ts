import { type ColorDepth, DEFAULT_COLOR, SPACE } from '../cells/cell-buffer.js';
import { safeGlyph } from '../cells/glyphs.js';
import { ByteWriter } from './byte-writer.js';
import { nearestOf16, nearestOf256 } from './palette.js';

/** Equal to no colour and no cell number. */
export const UNKNOWN = -2;
/** A cursor move (12), two 24-bit colours (36) and a glyph (4). */
export const MOST_BYTES_A_CELL = 52;

const FOREGROUND = 30;
const BACKGROUND = 40;

/** Reduces a colour to a terminal's depth: 0xRRGGBB, a number in its palette, or the default. */
export function reduceColor(color: number, depth: ColorDepth, isInk: boolean): number {
  if (depth === 'truecolor' || color === DEFAULT_COLOR) return color;
  if (depth === 'none') return DEFAULT_COLOR;
  return depth === '256' ? nearestOf256(color) : nearestOf16(color, isInk);
}

/** Writes glyphs as bytes, and tells the terminal a colour only when it changes. Colours come reduced. */
export class Pen extends ByteWriter {
  foreground = DEFAULT_COLOR;
  background = DEFAULT_COLOR;

  constructor(
    capacity: number,
    readonly depth: ColorDepth,
  ) {
    super(capacity);
  }

  /** For when something else may have set the terminal's colours. */
  forgetColors(): void {
    if (this.depth !== 'none') this.foreground = this.background = UNKNOWN;
  }

  cell(glyph: number, foreground: number, background: number): void {
    this.colors(glyph === SPACE ? this.foreground : foreground, background);
    this.utf8(safeGlyph(glyph));
  }

  colors(foreground: number, background: number): void {
    const hasNewInk = foreground !== this.foreground;
    const hasNewPaper = background !== this.background;
    if (!hasNewInk && !hasNewPaper) return;
    this.ascii('\x1b[');
    if (hasNewInk) this.color(FOREGROUND, (this.foreground = foreground));
    if (hasNewInk && hasNewPaper) this.ascii(';');
    if (hasNewPaper) this.color(BACKGROUND, (this.background = background));
    this.ascii('m');
  }

  private color(layer: number, color: number): void {
    if (color === DEFAULT_COLOR) return this.decimal(layer + 9);
    if (this.depth === '16') return this.decimal(color < 8 ? layer + color : layer + 52 + color);
    this.decimal(layer + 8);
    if (this.depth === '256') {
      this.parameter(5);
    } else {
      this.parameter(2);
      this.parameter(color >> 16);
      this.parameter((color >> 8) & 0xff);
    }
    this.parameter(color & 0xff);
  }
}
