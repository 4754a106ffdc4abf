import type { Pixels } from '../../batches.js';
import { BITMAP_SIDE, type Bitmap } from './font.js';

/**
 * In texels. A font's dot is a block of them, so that a linear filter leaves its edges sharp. With sides that
 * are powers of two, a GPU's mipmaps of the whole atlas keep the glyphs apart too.
 */
const CELL_WIDTH = 32;
const CELL_HEIGHT = 64;
const ATLAS_WIDTH = 1024;

export interface Shape {
  readonly bitmap: Bitmap;
  readonly columns: 1 | 2;
}

/** One frame for each shape, in order: white, with the shape in the alpha. */
export function drawAtlas(shapes: readonly Shape[]): { texture: Pixels; frames: Float32Array } {
  let [x, y] = [0, 0];
  const boxes = shapes.map(({ columns }) => {
    if (x + columns * CELL_WIDTH > ATLAS_WIDTH) [x, y] = [0, y + CELL_HEIGHT];
    const left = x;
    x += columns * CELL_WIDTH;
    return [left, y, x, y + CELL_HEIGHT];
  });
  const [width, height] = [ATLAS_WIDTH, y + CELL_HEIGHT];
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 0;

  boxes.forEach(([left, top, right], frame) => {
    for (let row = 0; row < CELL_HEIGHT; row++) {
      const dots = shapes[frame].bitmap[Math.floor((row * BITMAP_SIDE) / CELL_HEIGHT)];
      for (let column = left; column < right; column++) {
        const dot = Math.floor(((column - left) * BITMAP_SIDE) / (right - left));
        if ((dots >> dot) & 1) data[((top + row) * width + column) * 4 + 3] = 255;
      }
    }
  });
  const frames = Float32Array.from(boxes.flat(), (texels, i) => texels / (i % 2 ? height : width));
  return { texture: { width, height, data }, frames };
}
