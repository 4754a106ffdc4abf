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

/** The edge fades over one texel, of which 63.5 make the radius. */
export const disc: Mask = (x, y) => (1 - Math.sqrt(x * x + y * y)) * 63.5 + 0.5;

/** Falls with the square of the distance, as light does. */
export const glow: Mask = (x, y) => (1.1 * soft(x, y)) / (1 + 14 * (x * x + y * y));

export const flare: Mask = (x, y) => {
  const rays = 1 / (1 + 900 * x * x) + 1 / (1 + 900 * y * y);
  return soft(x, y) * (0.9 * rays + 1 / (1 + 50 * (x * x + y * y)));
};

/** A shock wave: a sharp front, and a wake that fades inwards. */
export const ring: Mask = (x, y) => {
  const behind = 0.9 - Math.sqrt(x * x + y * y);
  return behind < 0 ? soft(behind * 11, 0) : soft(behind * 1.6, 0) / (1 + 220 * behind * behind);
};

/** The distance from a point to the line from (x0, y0) to (x1, y1). */
export function distanceToLine(x: number, y: number, x0: number, y0: number, x1: number, y1: number): number {
  const dx = x1 - x0;
  const dy = y1 - y0;
  const along = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy);
  const t = along < 0 ? 0 : along > 1 ? 1 : along;
  const offX = x - x0 - t * dx;
  const offY = y - y0 - t * dy;
  return Math.sqrt(offX * offX + offY * offY);
}

const COS_30 = Math.sqrt(3) / 2;

export const snowflake: Mask = (x, y) => {
  // Mirrors fold the six arms onto the upper half of the one along +x.
  x = Math.abs(x);
  y = Math.abs(y);
  const past = Math.max(0, COS_30 * y - 0.5 * x);
  x += past;
  y = Math.abs(y - 2 * COS_30 * past);
  const distance = Math.min(
    distanceToLine(x, y, 0, 0, 0.88, 0),
    distanceToLine(x, y, 0.3, 0, 0.42, 0.2),
    distanceToLine(x, y, 0.58, 0, 0.7, 0.2),
  );
  return Math.max((0.07 - distance) * 23, 0.35 * soft(x, y));
};
