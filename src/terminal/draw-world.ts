import type { Area, CellBuffer } from '../cells/cell-buffer.js';
import { glyphWidth, asciiGlyph } from '../cells/glyphs.js';
import type { CellBatch } from '../runtime/cells.js';
import type { World } from '../runtime/world.js';
import { drawSprites } from './draw-sprites.js';
import { type Mode, MODES } from './modes/mode.js';
import { backgroundAt, shade } from './modes/patch.js';
import { type Framing, Placement } from './placement.js';

export interface DrawWorldOptions extends Framing {
  /** How ordinary emitters are drawn. Default: `'half'`, and `'ascii'` always in an ASCII buffer. */
  mode?: Mode;
  /** The part of the buffer to draw in. Default: all of it. */
  area?: Area;
  /** Ordinary emitters are brightened until they show well, but at most this many times. Default: 1. */
  boost?: number;
}

/**
 * Draws a world over what the buffer holds: ordinary emitters, and the glyphs of cell emitters over those.
 * Returns the boost that it used.
 */
export function drawWorld(cells: CellBuffer, world: World, options: DrawWorldOptions = {}): number {
  const { mode: wanted = 'half', boost = 1 } = options;
  if (!MODES.includes(wanted)) throw new RangeError(`mode must be one of ${MODES.join(', ')}; got ${wanted}`);
  if (!(boost >= 1 && boost < Infinity))
    throw new RangeError(`boost must be finite and 1 or more; got ${boost}`);
  const mode = cells.ascii ? 'ascii' : wanted;
  const area = options.area ?? { column: 0, row: 0, columns: cells.columns, rows: cells.rows };
  const placement = new Placement(area, options, world.yDown);
  if (area.columns <= 0 || area.rows <= 0) return boost;

  const used = drawSprites(cells, world, placement, mode, boost);
  for (const batch of world.cells()) drawGlyphs(cells, batch, placement, mode === 'ascii');
  return used;
}

function drawGlyphs(cells: CellBuffer, batch: CellBatch, placement: Placement, isAscii: boolean): void {
  const { area } = placement;
  const { count, x, y, color } = batch;
  const right = area.column + area.columns;
  const bottom = area.row + area.rows;
  for (let i = 0; i < count; i++) {
    const column = Math.floor(placement.columnAt(x[i] + 0.5));
    const row = Math.floor(placement.rowAt(y[i] + 0.5));
    const glyph = isAscii ? asciiGlyph(batch.glyph[i]) : batch.glyph[i];
    const alpha = color[4 * i + 3] / 255;
    const isInside =
      column >= area.column && column + glyphWidth(glyph) <= right && row >= area.row && row < bottom;
    if (!isInside || alpha === 0) continue;
    const backdrop = backgroundAt(cells, column, row);
    const ink = shade(
      color[4 * i] * alpha,
      color[4 * i + 1] * alpha,
      color[4 * i + 2] * alpha,
      alpha,
      backdrop,
    );
    cells.set(column, row, glyph, ink);
  }
}
