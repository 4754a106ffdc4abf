// Finds, cuts and copies rectangles of pixels.
import type { Pixels } from './pixels.js';

export interface Rectangle {
  x: number;
  y: number;
  w: number;
  h: number;
}

export const blankPixels = (width: number, height: number): Pixels => ({
  width,
  height,
  data: new Uint8Array(4 * width * height),
});

export const areSamePixels = (a: Pixels, b: Pixels): boolean =>
  a === b || (a.width === b.width && a.height === b.height && a.data.every((byte, i) => byte === b.data[i]));

/** The smallest rectangle that holds all that is not clear, if anything is. */
export function visibleBounds({ width, height, data }: Pixels): Rectangle | undefined {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0, at = 3; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (data[at] === 0) continue;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      bottom = y;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, w: right - left + 1, h: bottom - top + 1 };
}

export function crop({ width, data }: Pixels, { x, y, w, h }: Rectangle): Pixels {
  const part = blankPixels(w, h);
  for (let row = 0, from = 4 * (y * width + x); row < h; row++, from += 4 * width)
    part.data.set(data.subarray(from, from + 4 * w), 4 * w * row);
  return part;
}

/** Rows that fall above or below `target` are left out. */
export function paste({ width, height, data }: Pixels, target: Pixels, left: number, top: number): void {
  for (let y = Math.max(0, -top); y < height && top + y < target.height; y++)
    target.data.set(data.subarray(4 * width * y, 4 * width * (y + 1)), 4 * ((top + y) * target.width + left));
}
