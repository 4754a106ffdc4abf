import type { Pixels } from '../../batches.js';
import type { Bitmap } from './font.js';

/** In texels. A font's dot is a block of them, so that a linear filter leaves its edges sharp. */
const CELL_WIDTH = 32;
/** Past this many shapes, cells of half the size keep the atlas small. */
const MANY_SHAPES = 4000;
const MIN_ATLAS_WIDTH = 1024;

export interface Shape {
  readonly bitmap: Bitmap;
  readonly columns: 1 | 2;
}

/** One frame for each shape, in order: white, with the shape in the alpha. */
export function drawAtlas(shapes: readonly Shape[]): { texture: Pixels; frames: Float32Array } {
  const cellWidth = shapes.length > MANY_SHAPES ? CELL_WIDTH / 2 : CELL_WIDTH;
  const cellHeight = cellWidth * 2;
  const width = Math.max(
    MIN_ATLAS_WIDTH,
    2 ** Math.ceil(Math.log2(Math.sqrt(shapes.length) * cellHeight) - 0.5),
  );
  let [x, y] = [0, 0];
  const boxes = shapes.map(({ columns }) => {
    if (x + columns * cellWidth > width) [x, y] = [0, y + cellHeight];
    const left = x;
    x += columns * cellWidth;
    return [left, y, x, y + cellHeight];
  });
  const height = y + cellHeight;
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 0;

  boxes.forEach(([left, top, right], frame) => {
    const { bitmap } = shapes[frame];
    for (let row = 0; row < cellHeight; row++) {
      const dots = bitmap.rows[Math.floor((row * bitmap.rows.length) / cellHeight)];
      for (let column = left; column < right; column++) {
        const dot = Math.floor(((column - left) * bitmap.width) / (right - left));
        if ((dots >> dot) & 1) data[((top + row) * width + column) * 4 + 3] = 255;
      }
    }
  });
  const frames = Float32Array.from(boxes.flat(), (texels, i) => texels / (i % 2 ? height : width));
  return { texture: { width, height, data }, frames };
}
