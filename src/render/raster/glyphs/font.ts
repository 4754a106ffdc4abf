import BitmapFont from 'simple-bitmap-font';

export interface Bitmap {
  readonly width: number;
  /** From the top, with the lowest bit on the left. */
  readonly rows: readonly number[];
}

/** An empty box. */
export const STAND_IN: Bitmap = { width: 8, rows: [0x7f, 0x41, 0x41, 0x41, 0x41, 0x41, 0x7f, 0x00] };

/** The package has one list of bitmaps, and no index: these are its runs of consecutive code points. */
const RUNS: [firstCodePoint: number, lastCodePoint: number, firstBitmap: number][] = [
  [0x20, 0x7e, 32], // ASCII
  [0xa0, 0xff, 128], // Latin-1
  [0x390, 0x3c9, 224], // Greek
  [0x2500, 0x259f, 292], // Box drawing and blocks
  [0x3041, 0x3094, 453], // Hiragana
];

/** The public-domain 8 x 8 font of the IBM PC, by code point. */
export function readFont(): Map<number, Bitmap> {
  const bitmaps = new BitmapFont().font8x8_allChars;
  const font = new Map<number, Bitmap>();
  for (const [first, last, firstBitmap] of RUNS) {
    for (let code = first; code <= last; code++)
      font.set(code, { width: 8, rows: bitmaps[firstBitmap + code - first] });
  }
  return font;
}
