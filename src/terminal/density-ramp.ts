import type { Pixels } from '../runtime/sprites.js';
import type { CellBuffer } from './cell-buffer.js';

const RAMP = ' .:-=+*#%@';

/**
 * Draws a picture on black as ASCII, denser where it is brighter. The picture's sides are multiples of the
 * buffer's. The brightest cell gets the densest glyph, so a faint effect shows too.
 */
export function drawDensityRamp(cells: CellBuffer, { width, height, data }: Pixels): void {
  const light = new Float64Array(cells.glyphs.length);
  for (let y = 0, byte = 0; y < height; y++) {
    const rowStart = Math.floor((y * cells.rows) / height) * cells.columns;
    for (let x = 0; x < width; x++, byte += 4) {
      const luma = 0.2126 * data[byte] + 0.7152 * data[byte + 1] + 0.0722 * data[byte + 2];
      light[rowStart + Math.floor((x * cells.columns) / width)] += luma;
    }
  }
  const brightest = light.reduce((a, b) => Math.max(a, b), 0) || 1;
  light.forEach((sum, cell) => {
    cells.glyphs[cell] = RAMP.charCodeAt(Math.ceil((sum / brightest) * (RAMP.length - 1)));
  });
}
