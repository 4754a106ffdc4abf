// The two plainest textures, and the mask painter that the others share.
import type { Pixels } from './pixels.js';

/** Opacity, clamped to 0..1. x runs right and y down, each from -1 to 1 between the outermost texels. */
export type Mask = (x: number, y: number) => number;

/** A white square with the mask in its alpha. */
export function paintMask(side: number, alpha: Mask): Pixels {
  const data = new Uint8ClampedArray(side * side * 4).fill(255);
  const step = 2 / Math.max(1, side - 1);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) data[(y * side + x) * 4 + 3] = 255 * alpha(x * step - 1, y * step - 1);
  }
  return { width: side, height: side, data: new Uint8Array(data.buffer) };
}

/** Flat at the middle and at the rim, so neither shows as a point or a ring where sprites pile up. */
export const soft: Mask = (x, y) => {
  const inside = Math.max(0, 1 - x * x - y * y);
  return inside * inside;
};

export const paintSoft = (): Pixels => paintMask(64, soft);
export const paintSquare = (): Pixels => paintMask(1, () => 1);
