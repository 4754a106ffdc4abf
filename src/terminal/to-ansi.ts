import { type CellBuffer, DEFAULT_COLOR, WIDE_TAIL } from '../cells/cell-buffer.js';
import { MOST_BYTES_A_CELL, Pen, reduceColor } from './pen.js';

/**
 * The frame as a string with colour codes and no cursor moves: a line for each row, at full width. Each line
 * ends in the default colours, so it may be placed on its own.
 */
export function toAnsi({ columns, rows, colors, glyphs, foreground, background }: CellBuffer): string {
  const pen = new Pen((columns + 1) * rows * MOST_BYTES_A_CELL, colors);
  for (let row = 0; row < rows; row++) {
    if (row > 0) pen.ascii('\n');
    for (let cell = row * columns; cell < (row + 1) * columns; cell++) {
      if (glyphs[cell] === WIDE_TAIL) continue;
      const ink = reduceColor(foreground[cell], colors, true);
      pen.cell(glyphs[cell], ink, reduceColor(background[cell], colors, false));
    }
    pen.colors(DEFAULT_COLOR, DEFAULT_COLOR);
  }
  return new TextDecoder().decode(pen.written());
}
