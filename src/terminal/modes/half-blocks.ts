import { SPACE, WIDE_TAIL } from '../../cells/cell-buffer.js';
import { dotPainter } from './dots.js';
import type { Painter } from './mode.js';
import { type Patch, backgroundAt, shade, yieldsToGlyph } from './patch.js';

const [UPPER, LOWER, FULL] = [0x2580, 0x2584, 0x2588];
/** A picture with a channel this high shows well, and keeps its true colours. */
const BRIGHT_ENOUGH = 160;

/** A clear half keeps the background, even the terminal's own. */
function half({ red, green, blue, alpha }: Patch, i: number, backdrop: number): number {
  return alpha[i] === 0 ? backdrop : shade(red[i], green[i], blue[i], alpha[i], backdrop);
}

/** Two pixels to a cell: one is the foreground of a half block, and the other its background. */
export const HALF_BLOCKS: Painter = {
  across: 1,
  down: 2,
  strength: (patch) =>
    Math.max(patch.most(patch.red), patch.most(patch.green), patch.most(patch.blue)) / BRIGHT_ENOUGH,
  paint(cells, column, row, patch) {
    const backdrop = backgroundAt(cells, column, row);
    const upper = half(patch, 0, backdrop);
    const lower = half(patch, 1, backdrop);
    if (yieldsToGlyph(cells, column, row, patch.most(patch.alpha))) {
      // A faint glow lights the map's glyph from behind.
      const cell = row * cells.columns + column;
      const glow = patch.alpha[0] > patch.alpha[1] ? upper : lower;
      if (cells.glyphs[cell] !== WIDE_TAIL)
        cells.set(column, row, cells.glyphs[cell], cells.foreground[cell], glow);
    }
    // A space takes fewer bytes, and shows no seam in a font whose blocks fall short of the cell.
    else if (upper === lower) cells.set(column, row, SPACE, upper, lower);
    else if (patch.alpha[0] === 0) cells.set(column, row, LOWER, lower, upper);
    else cells.set(column, row, UPPER, upper, lower);
  },
};

const BLOCKS = [SPACE, UPPER, LOWER, FULL];

/** For 16 colours or none, where only shapes can show what is faint. */
export const DITHERED_HALF_BLOCKS = dotPainter(1, 2, (dots) => BLOCKS[dots]);
