import { figure } from '../messages/wording.js';
import { type Pixels, MAX_SIDE } from './pixels.js';
import { crop, visibleBounds } from './regions.js';

/** A platform's way to draw in one font. */
export interface Typesetter {
  /** White on clear, with the lines centred. `size` is the font's, in pixels. It may have any margin. */
  draw(lines: readonly string[], size: number): Pixels | Promise<Pixels>;
  /** What to do about a glyph that is missing. */
  readonly advice: string;
}

const MAX_PIXELS = 4096 ** 2;

export const tooLarge = (): Error =>
  new Error(
    `its picture passes the limit of ${figure(MAX_SIDE)} pixels a side, or ${figure(MAX_PIXELS)} in all; use a smaller font, or less text`,
  );

/** Called before the pixels are allocated. */
export function checkExtent(width: number, height: number): void {
  if (!(Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS)) throw tooLarge();
}

export const NOTHING: Pixels = { width: 0, height: 0, data: new Uint8Array() };

/** The smallest rectangle that holds all that is not clear. */
export function trimmed(picture: Pixels): Pixels {
  const bounds = visibleBounds(picture);
  return bounds ? crop(picture, bounds) : NOTHING;
}
