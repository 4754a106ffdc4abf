// Whole frames in rows. Their places are known beforehand, so any thread can encode any row.
import type { Settings } from '../settings.js';
import { cellSize, type Size } from './cell.js';
import type { Band, Page } from './page.js';

export interface Grid {
  readonly cell: Size;
  readonly columns: number;
  /** The most frames that a page holds. */
  readonly capacity: number;
}

/** As near to a square as fits a page. */
export function gridOf({ width, height, margin, maxSize, frames: [from, to] }: Settings): Grid {
  const cell = cellSize({ w: width, h: height }, margin);
  const [mostColumns, mostRows] = [cell.w, cell.h].map((side) => Math.floor(maxSize / side));
  const capacity = mostColumns * mostRows;
  const count = Math.min(to - from, capacity);
  const square = Math.ceil(Math.sqrt((count * cell.h) / cell.w));
  const rows = Math.ceil(count / Math.min(mostColumns, Math.max(square, Math.ceil(count / mostRows))));
  return { cell, columns: Math.ceil(count / rows), capacity };
}

/** The size of the page that holds the output's frame of that index. */
export function pageSizeAt(index: number, settings: Settings): Size {
  const { cell, columns, capacity } = gridOf(settings);
  const [from, to] = settings.frames;
  const count = Math.min(capacity, to - from - (index - (index % capacity)));
  return { w: cell.w * Math.min(count, columns), h: cell.h * Math.ceil(count / columns) };
}

export async function* pagesOfRows(rows: AsyncIterable<Band>, settings: Settings): AsyncGenerator<Page> {
  const { width: w, height: h, margin } = settings;
  const { cell, columns, capacity } = gridOf(settings);
  const count = settings.frames[1] - settings.frames[0];
  const reader = rows[Symbol.asyncIterator]();
  async function* take(length: number): AsyncGenerator<Band> {
    for (let i = 0; i < length; i++) yield (await reader.next()).value;
  }
  for (let first = 0; first < count; first += capacity) {
    const size = pageSizeAt(first, settings);
    const frames = Array.from({ length: Math.min(capacity, count - first) }, (_, i) => ({
      part: { x: 0, y: 0, w, h },
      x: (i % columns) * cell.w + margin,
      y: Math.floor(i / columns) * cell.h + margin,
    }));
    yield { size, frames, bands: take(size.h / cell.h) };
  }
}
