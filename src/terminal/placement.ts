import type { Area } from '../cells/cell-buffer.js';
import { CELL_ASPECT, frameStretched } from '../render/frame-cells.js';
import { heightShown, type Camera } from '../render/camera.js';
import type { View } from '../render/batches.js';

export interface Framing {
  /**
   * One unit is one cell, and this world cell is in the corner where x and y are least: the top left with
   * `yDown`, else the bottom left. Default: `[0, 0]`.
   */
  camera?: readonly [number, number];
  /** In place of `camera`: fits this view to the area, with units that are square on the screen. */
  view?: View;
}

/** Centres an effect's view. Cells cannot shrink, so where they have too few rows the top is lost and the floor kept. */
export function framingOf(view: View, hasCells: boolean, columns: number, rows: number): Framing {
  if (!hasCells) return { view };
  const [x, y] = view.center;
  return { camera: [Math.round(x - columns / 2), Math.floor(y - Math.max(view.height, rows) / 2)] };
}

/** Where the world lies in an area of cells. */
export class Placement {
  private readonly centerX: number;
  private readonly centerY: number;
  private readonly columnsAUnit: number;
  /** Negative where the world's y runs up. */
  private readonly rowsAUnit: number;

  constructor(
    readonly area: Area,
    { camera = [0, 0], view }: Framing,
    yDown: boolean,
  ) {
    if (![area.column, area.row, area.columns, area.rows].every(Number.isInteger)) {
      throw new RangeError(`An area's column, row, columns and rows must be whole numbers`);
    }
    // On whole cells, or glyphs would drift from the map under them.
    const [x, y] = [Math.floor(camera[0]) + area.columns / 2, Math.floor(camera[1]) + area.rows / 2];
    [this.centerX, this.centerY] = view?.center ?? [x, y];
    const rowsAUnit = view
      ? area.rows / heightShown(view, area.columns / (CELL_ASPECT * area.rows) || Infinity)
      : 1;
    const { width = 1, height = 1 } = view ?? {};
    if (
      ![this.centerX, this.centerY, rowsAUnit, width].every(Number.isFinite) ||
      Math.min(width, height) <= 0
    ) {
      throw new RangeError(
        'A camera or a view needs a finite x and y, and a view a positive height and width',
      );
    }
    this.columnsAUnit = view ? CELL_ASPECT * rowsAUnit : 1;
    this.rowsAUnit = yDown ? rowsAUnit : -rowsAUnit;
  }

  /** The buffer's column, with its fraction, at the world's x. */
  columnAt(x: number): number {
    return this.area.column + this.area.columns / 2 + (x - this.centerX) * this.columnsAUnit;
  }

  rowAt(y: number): number {
    return this.area.row + this.area.rows / 2 + (y - this.centerY) * this.rowsAUnit;
  }

  /** The world point in the middle of a cell of the buffer. */
  pointAt(column: number, row: number): [number, number] {
    return [
      (column + 0.5 - this.columnAt(0)) / this.columnsAUnit,
      (row + 0.5 - this.rowAt(0)) / this.rowsAUnit,
    ];
  }

  /** Where a unit is a cell, only places are stretched: a round sprite stays round, `size` columns wide. */
  toCamera(): Camera {
    const { area, centerX, centerY, columnsAUnit, rowsAUnit } = this;
    const view = { center: [centerX, centerY], height: area.rows / Math.abs(rowsAUnit) } as const;
    const stretch = (CELL_ASPECT * Math.abs(rowsAUnit)) / columnsAUnit;
    return frameStretched(view, area.columns / (CELL_ASPECT * area.rows), stretch, { yDown: rowsAUnit > 0 });
  }
}
