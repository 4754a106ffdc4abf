import { BOTTOM, FOOTPRINT_WORDS, LEFT, meet, RIGHT, TOP } from './footprint.js';

/** The screen is a grid of so many cells a side. A footprint over more than `MOST_CELLS` is listed in none of them. */
const SIDE = 32;
const MOST_CELLS = 36;
/** The lists that follow those of the cells. */
const LARGE = SIDE * SIDE;
const ALL = LARGE + 1;

/** The words of an entry in a list, which runs from the newest to the oldest. */
const [NEXT, FOOTPRINT, LEVEL, HIGHEST, ENTRY_WORDS] = [0, 1, 2, 3, 4];

/**
 * What has been put on the screen so far, each thing at the level of the draw that it is in. Light adds up the same in
 * any order, so what only adds light has lists of its own.
 */
export class Overlaps {
  private readonly heads = new Int32Array(2 * (ALL + 1));
  private entries = new Int32Array(1024);
  private length = 0;
  /** The cells of the footprint in hand, by the same words. */
  private readonly cells = new Int32Array(4);

  clear(): void {
    this.heads.fill(0);
    // An entry at 0 would be the end of a list.
    this.length = ENTRY_WORDS;
  }

  add(footprints: Float64Array, number: number, level: number, isLight: boolean): void {
    const { cells } = this;
    const at = number * FOOTPRINT_WORDS;
    this.link(ALL, isLight, at, level);
    if (!this.findCells(footprints, at)) return this.link(LARGE, isLight, at, level);
    for (let y = cells[BOTTOM]; y <= cells[TOP]; y++)
      for (let x = cells[LEFT]; x <= cells[RIGHT]; x++) this.link(y * SIDE + x, isLight, at, level);
  }

  /** The highest level that a footprint has to be drawn over, if that is above `floor`. */
  highestUnder(footprints: Float64Array, number: number, isLight: boolean, floor: number): number {
    const { cells, heads } = this;
    const at = number * FOOTPRINT_WORDS;
    const isSmall = this.findCells(footprints, at);
    for (let kind = 0; kind < (isLight ? 1 : 2); kind++) {
      floor = this.search(heads[2 * (isSmall ? LARGE : ALL) + kind], footprints, at, floor);
      for (let y = cells[BOTTOM]; isSmall && y <= cells[TOP]; y++)
        for (let x = cells[LEFT]; x <= cells[RIGHT]; x++)
          floor = this.search(heads[2 * (y * SIDE + x) + kind], footprints, at, floor);
    }
    return floor;
  }

  /** Says whether they are few. */
  private findCells(footprints: Float64Array, at: number): boolean {
    const { cells } = this;
    for (let word = 0; word < 4; word++)
      cells[word] = Math.max(0, Math.min(SIDE - 1, ((footprints[at + word] + 1) * SIDE) / 2));
    return (cells[RIGHT] - cells[LEFT] + 1) * (cells[TOP] - cells[BOTTOM] + 1) <= MOST_CELLS;
  }

  /** Each entry knows the highest level from itself on, so in a crowd the search ends soon. */
  private search(entry: number, footprints: Float64Array, at: number, floor: number): number {
    const { entries } = this;
    for (; entry && entries[entry + HIGHEST] > floor; entry = entries[entry + NEXT]) {
      if (entries[entry + LEVEL] > floor && meet(footprints, at, footprints, entries[entry + FOOTPRINT]))
        floor = entries[entry + LEVEL];
    }
    return floor;
  }

  private link(list: number, isLight: boolean, at: number, level: number): void {
    if (this.length === this.entries.length) {
      const old = this.entries;
      (this.entries = new Int32Array(2 * old.length)).set(old);
    }
    const { entries, heads, length: entry } = this;
    const head = 2 * list + +isLight;
    entries[entry + NEXT] = heads[head];
    entries[entry + FOOTPRINT] = at;
    entries[entry + LEVEL] = level;
    entries[entry + HIGHEST] = Math.max(level, entries[heads[head] + HIGHEST]);
    heads[head] = entry;
    this.length += ENTRY_WORDS;
  }
}
