import type { CellBuffer } from '../../cells/cell-buffer.js';
import type { Pixels } from '../../render/batches.js';
import { threshold } from '../bayer.js';

/** The share of a loop, at its end, over which the standing part dissolves into its own beginning. */
export const DISSOLVE = 1 / 3;

/** How much of that beginning shows at a phase of the loop, from 0 to 1. */
export function dissolveShare(phase: number): number {
  return Math.max(0, 1 - (1 - phase) / DISSOLVE);
}

/** Mixes whole pictures and not sprites, so that what is the same in both neither dims nor doubles. */
export function dissolvePixels({ data }: Pixels, { data: other }: Pixels, share: number): void {
  for (let at = 0; at < data.length; at += 4) {
    const theirs = other[at + 3] * share;
    const alpha = data[at + 3] * (1 - share) + theirs;
    if (alpha === 0) continue;
    for (let c = at; c < at + 3; c++) data[c] = Math.round(data[c] + ((other[c] - data[c]) * theirs) / alpha);
    data[at + 3] = Math.round(alpha);
  }
}

/** Glyphs do not mix, so each cell changes over at a moment of its own. */
export function dissolveCells(cells: CellBuffer, other: CellBuffer, share: number): void {
  for (let row = 0; row < cells.rows; row++) {
    for (let column = 0; column < cells.columns; column++) {
      if (share <= threshold(column, row)) continue;
      const at = row * cells.columns + column;
      if (other.glyphs[at])
        cells.set(column, row, other.glyphs[at], other.foreground[at], other.background[at]);
    }
  }
}
