import { distanceToLine } from './builtin-shapes.js';
import type { Pixels } from './pixels.js';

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
export function logo(): Pixels {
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
