import type { Pixels } from '../runtime/sprites.js';
import { type CellBuffer, SPACE } from './cell-buffer.js';

const UPPER_HALF_BLOCK = 0x2580;

const rgbAt = (data: Pixels['data'], pixel: number) =>
  (data[4 * pixel] << 16) | (data[4 * pixel + 1] << 8) | data[4 * pixel + 2];

/** Draws an opaque picture from the top left corner, two pixels to a cell, which makes them about square. */
export function drawHalfBlocks(cells: CellBuffer, { width, height, data }: Pixels): void {
  for (let row = 0; row < height >> 1; row++) {
    for (let column = 0; column < width; column++) {
      const upper = rgbAt(data, 2 * row * width + column);
      const lower = rgbAt(data, (2 * row + 1) * width + column);
      // A space takes fewer bytes, and shows no seam in a font whose blocks fall short of the cell.
      cells.set(column, row, upper === lower ? SPACE : UPPER_HALF_BLOCK, upper, lower);
    }
  }
}
