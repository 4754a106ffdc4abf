import type { Painter } from './mode.js';
import { backgroundAt, yieldsToGlyph } from './patch.js';

// prettier-ignore
const BAYER = [
  0, 8, 2, 10,
  12, 4, 14, 6,
  3, 11, 1, 9,
  15, 7, 13, 5,
];

/**
 * A painter whose glyphs are patterns of dots in one colour. `glyphOf` gets a bit for each pixel that is on.
 * The dither is ordered and fixed to the screen, so a still picture does not shimmer.
 */
export function dotPainter(across: number, down: number, glyphOf: (dots: number) => number): Painter {
  return {
    across,
    down,
    strength: (patch) => patch.most(patch.density),
    paint(cells, column, row, patch) {
      let dots = 0;
      for (let i = 0; i < patch.count; i++) {
        const x = column * across + (i % across);
        const y = row * down + ((i / across) | 0);
        if (patch.density[i] * BAYER.length > BAYER[4 * (y & 3) + (x & 3)] + 0.5) dots |= 1 << i;
      }
      if (dots === 0 || yieldsToGlyph(cells, column, row, patch.most(patch.alpha))) return;
      cells.set(column, row, glyphOf(dots), patch.ink(backgroundAt(cells, column, row)));
    },
  };
}

const BLANK = 0x2800;
/** Each pixel's bit in the code point. Braille numbers its dots down the columns, and the last row after them. */
const BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

export const BRAILLE = dotPainter(2, 4, (dots) => {
  let glyph = BLANK;
  for (let i = 0; i < BITS.length; i++) if (dots & (1 << i)) glyph |= BITS[i];
  return glyph;
});
