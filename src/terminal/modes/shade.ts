import { type CellBuffer, DEFAULT_COLOR, SPACE } from '../../cells/cell-buffer.js';

/** A sprite weaker than this does not take a cell from the glyph that is there, such as a wall or a monster. */
const HIDES_A_GLYPH = 0.25;

export function paperAt(cells: CellBuffer, column: number, row: number): number {
  return cells.background[row * cells.columns + column] ?? DEFAULT_COLOR;
}

export function yieldsToGlyph(cells: CellBuffer, column: number, row: number, alpha: number): boolean {
  return alpha < HIDES_A_GLYPH && cells.glyphs[row * cells.columns + column] !== SPACE;
}

const channel = (light: number, under: number, through: number) =>
  Math.min(255, (light + (under & 0xff) * through + 0.5) | 0);

/** A premultiplied colour, in 0..255, over a background. The terminal's own is taken for black. */
export function shade(red: number, green: number, blue: number, alpha: number, paper: number): number {
  const through = paper === DEFAULT_COLOR ? 0 : 1 - alpha;
  return (
    (channel(red, paper >> 16, through) << 16) |
    (channel(green, paper >> 8, through) << 8) |
    channel(blue, paper, through)
  );
}
