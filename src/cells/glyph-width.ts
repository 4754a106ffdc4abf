import { eastAsianWidth } from 'get-east-asian-width';

/** No code point before the Hangul Jamo is wide. */
const FIRST_WIDE = 0x1100;

/** The columns that a terminal gives a glyph. One of ambiguous width counts as narrow. */
export function glyphWidth(codePoint: number): 1 | 2 {
  return codePoint < FIRST_WIDE ? 1 : eastAsianWidth(codePoint);
}
