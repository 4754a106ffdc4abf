import { readFileSync } from 'node:fs';

export const STONE = '#';
export const WOOD = '=';
export const TORCH = 'Y';
export const BRAZIER = 'U';
export const START = '@';
export const AIR = ' ';

/** The map, one character to a cell, with y running down. Beyond its edges all is stone. */
export class Level {
  constructor(text = readFileSync(new URL('level.txt', import.meta.url), 'utf8')) {
    this.rows = text
      .trimEnd()
      .split(/\r?\n/)
      .map((row) => [...row]);
    this.width = this.rows[0].length;
    this.height = this.rows.length;
  }

  at(x, y) {
    return this.rows[Math.floor(y)]?.[Math.floor(x)] ?? STONE;
  }

  set(x, y, tile) {
    this.rows[y][x] = tile;
  }

  isSolid = (x, y) => {
    const tile = this.at(x, y);
    return tile === STONE || tile === WOOD;
  };

  hasStoneBetween(fromX, fromY, toX, toY) {
    const steps = Math.ceil(4 * Math.hypot(toX - fromX, toY - fromY));
    for (let step = 1; step < steps; step++) {
      const share = step / steps;
      if (this.at(fromX + (toX - fromX) * share, fromY + (toY - fromY) * share) === STONE) return true;
    }
    return false;
  }

  /** Every cell that holds `tile`, as `{ x, y }`. */
  find(tile) {
    return this.rows.flatMap((row, y) => row.flatMap((each, x) => (each === tile ? [{ x, y }] : [])));
  }
}
