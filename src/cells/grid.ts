import type { IsSolid } from '../runtime/cells.js';

/** A cell's coordinates must fit an Int32Array, with room to drift. */
const FARTHEST = 2 ** 30;

export function isOnGrid(x: number, y: number): boolean {
  return Math.abs(x) <= FARTHEST && Math.abs(y) <= FARTHEST;
}

/** The host's cells. Everything in this folder that is a cell is in the host's coordinates. */
export class Grid {
  /** What a rise adds to y. */
  readonly up: number;

  constructor(
    yDown: boolean,
    private readonly isSolid: IsSolid | undefined,
  ) {
    this.up = yDown ? -1 : 1;
  }

  isOpen(x: number, y: number): boolean {
    const { isSolid } = this;
    return !isSolid?.(x | 0, y | 0);
  }

  /** Whether fire can get from a cell to the one at an offset from it, along the straight line. */
  reaches(x: number, y: number, offsetX: number, offsetY: number): boolean {
    if (!this.isSolid) return true;
    const steps = Math.max(Math.abs(offsetX), Math.abs(offsetY));
    let lastX = x;
    let lastY = y;
    for (let step = 1; step <= steps; step++) {
      const nextX = x + roundAway((offsetX * step) / steps);
      const nextY = y + roundAway((offsetY * step) / steps);
      if (!this.isOpen(nextX, nextY)) return false;
      // On a straight step one of these two is the cell just entered.
      if (!this.isOpen(nextX, lastY) && !this.isOpen(lastX, nextY)) return false;
      lastX = nextX;
      lastY = nextY;
    }
    return true;
  }
}

/** Rounds halves away from zero, so that a mirrored line takes the mirrored cells. */
function roundAway(value: number): number {
  return Math.sign(value) * Math.round(Math.abs(value));
}
