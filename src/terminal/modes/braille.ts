import { dotPainter } from './dots.js';

const BLANK = 0x2800;
/** Each pixel's bit in the code point. Braille numbers its dots down the columns, and the last row after them. */
const BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

export const BRAILLE = dotPainter(2, 4, (dots) => {
  let glyph = BLANK;
  for (let i = 0; i < BITS.length; i++) if (dots & (1 << i)) glyph |= BITS[i];
  return glyph;
});
