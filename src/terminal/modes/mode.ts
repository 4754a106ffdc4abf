import type { CellBuffer } from '../../cells/cell-buffer.js';
import type { Patch } from './patch.js';

export const MODES = ['ascii', 'half', 'braille'] as const;
export type Mode = (typeof MODES)[number];

/** One way to turn pixels into a cell. */
export interface Painter {
  /** Pixels to a cell: twice as many down as across, which makes them square. */
  readonly across: number;
  readonly down: number;
  /** How well a patch shows. At 1 it needs no boost. */
  strength(patch: Patch): number;
  paint(cells: CellBuffer, column: number, row: number, patch: Patch): void;
}
