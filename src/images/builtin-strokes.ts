import { paintMask, soft, type Mask } from './builtin-soft.js';
import type { Pixels } from './pixels.js';

/** The distance from a point to the line from (x0, y0) to (x1, y1). */
function distanceToLine(x: number, y: number, x0: number, y0: number, x1: number, y1: number): number {
  const dx = x1 - x0;
  const dy = y1 - y0;
  const along = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy);
  const t = along < 0 ? 0 : along > 1 ? 1 : along;
  const offX = x - x0 - t * dx;
  const offY = y - y0 - t * dy;
  return Math.sqrt(offX * offX + offY * offY);
}

const COS_30 = Math.sqrt(3) / 2;

const snowflake: Mask = (x, y) => {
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

const WIDTH = 256;
const HEIGHT = 64;
const PEN_RADIUS = 4.6;

/** The word ISKRA as strokes of a round pen: x, y, x, y and so on, in texels. */
// prettier-ignore
const STROKES = [
  [22, 9, 22, 55],
  [78, 9, 55, 9, 47, 16, 47, 25, 55, 32, 72, 32, 80, 39, 80, 48, 72, 55, 48, 55],
  [104, 9, 104, 55], [135, 9, 114, 32, 136, 55], [104, 32, 114, 32],
  [157, 55, 157, 9, 180, 9, 188, 16, 188, 27, 180, 34, 157, 34], [175, 34, 188, 55],
  [206, 55, 224, 9, 242, 55], [212, 42, 236, 42],
];

/** The engine's name, gold at the top left and crimson at the bottom right. */
function logo(): Pixels {
  const data = new Uint8ClampedArray(WIDTH * HEIGHT * 4);
  for (const points of STROKES) {
    for (let i = 2; i < points.length; i += 2)
      drawLine(data, points[i - 2], points[i - 1], points[i], points[i + 1]);
  }
  return { width: WIDTH, height: HEIGHT, data: new Uint8Array(data.buffer) };
}

function drawLine(data: Uint8ClampedArray, x0: number, y0: number, x1: number, y1: number): void {
  const reach = Math.ceil(PEN_RADIUS);
  const [left, right] = [Math.min(x0, x1) - reach, Math.max(x0, x1) + reach];
  const [top, bottom] = [Math.min(y0, y1) - reach, Math.max(y0, y1) + reach];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const alpha = 255 * (PEN_RADIUS + 0.5 - distanceToLine(x, y, x0, y0, x1, y1));
      const at = (y * WIDTH + x) * 4;
      if (alpha <= data[at + 3]) continue;
      data[at] = 255;
      data[at + 1] = 250 - 2.1 * y - 0.36 * x;
      data[at + 2] = 70 - 0.9 * y + 0.25 * x;
      data[at + 3] = alpha;
    }
  }
}

export const STROKED = { snowflake: (): Pixels => paintMask(48, snowflake), logo };
