// Trimmed frames are held until they fill a page, and are then packed. So each is drawn only once.
import potpack from 'potpack';
import { paste, type Rectangle, blankPixels, areSamePixels } from '../../images/regions.js';
import { figure } from '../../messages/wording.js';
import type { Pixels } from '../../render/batches.js';
import type { Settings } from '../settings.js';
import type { Size } from './cell.js';
import { type Band, encodeBand, type Page } from './page.js';

/** What shows of a frame. */
export interface Cut {
  readonly part: Rectangle;
  readonly cell: Pixels;
  readonly checksum: number;
}

type Box = Rectangle & { readonly cell: Pixels };

interface Layout {
  readonly size: Size;
  readonly boxes: readonly Box[];
}

/** Widths to try. Many boxes fill any width well, and take longer to pack. */
const trialsFor = (boxes: number): number => (boxes > 1000 ? 2 : 48);
const BAND_ROWS = 64;

const areaOf = ({ w, h }: Size): number => w * h;
const areaOfCells = (cells: readonly Pixels[]): number =>
  cells.reduce((sum, { width, height }) => sum + width * height, 0);
const cellsOf = (cuts: readonly Cut[]): Pixels[] => [...new Set(cuts.map(({ cell }) => cell))];

function packInWidth(cells: readonly Pixels[], width: number): Layout {
  const boxes = cells.map((cell) => ({ cell, x: 0, y: 0, w: cell.width, h: cell.height }));
  // potpack takes no width, but makes room for its widest box.
  potpack([...boxes, { w: width, h: 0 }]);
  const size = { w: 0, h: 0 };
  for (const { x, y, w, h } of boxes) {
    size.w = Math.max(size.w, x + w);
    size.h = Math.max(size.h, y + h);
  }
  return { size, boxes };
}

const fits = ({ size }: Layout, maxSize: number): boolean => Math.max(size.w, size.h) <= maxSize;

/** The smallest layout from a square to a strip, of cells that are known to fit a page of full width. */
function packTightly(cells: readonly Pixels[], maxSize: number): Layout {
  const square = Math.sqrt(areaOfCells(cells));
  const trials = trialsFor(cells.length);
  let best = packInWidth(cells, maxSize);
  let isSquarer = false;
  for (let i = 0; i < trials; i++) {
    const layout = packInWidth(cells, Math.min(maxSize, Math.ceil(square * (1 + i / trials))));
    if (!fits(layout, maxSize) || (isSquarer && areaOf(layout.size) >= areaOf(best.size))) continue;
    [best, isSquarer] = [layout, true];
  }
  return best;
}

/** How many of the first cuts go on one page. */
function countFitting(cuts: readonly Cut[], maxSize: number): number {
  let [fitting, tooMany] = [1, cuts.length + 1];
  for (let count = cuts.length; count > fitting; count = Math.floor((fitting + tooMany) / 2)) {
    if (fits(packInWidth(cellsOf(cuts.slice(0, count)), maxSize), maxSize)) fitting = count;
    else tooMany = count;
  }
  return fitting;
}

function* bandsOf({ size, boxes }: Layout): Generator<Band> {
  for (let top = 0; top < size.h; top += BAND_ROWS) {
    const height = Math.min(BAND_ROWS, size.h - top);
    const band = blankPixels(size.w, height);
    for (const { cell, x, y } of boxes) paste(cell, band, x, y - top);
    yield encodeBand(band);
  }
}

/** The frames that are on no page yet. Equal ones share a cell. */
class Backlog {
  readonly cuts: Cut[] = [];
  /** Of their cells. */
  area = 0;
  private readonly byChecksum = new Map<number, Pixels>();

  add(cut: Cut): void {
    const twin = this.byChecksum.get(cut.checksum);
    if (twin && areSamePixels(twin, cut.cell)) return void this.cuts.push({ ...cut, cell: twin });
    this.byChecksum.set(cut.checksum, cut.cell);
    this.area += cut.cell.width * cut.cell.height;
    this.cuts.push(cut);
  }

  takePage({ margin, maxSize }: Settings): Page {
    const taken = this.cuts.splice(0, countFitting(this.cuts, maxSize));
    this.area = 0;
    this.byChecksum.clear();
    for (const cut of this.cuts.splice(0)) this.add(cut);

    const layout = packTightly(cellsOf(taken), maxSize);
    const boxOf = new Map(layout.boxes.map((box) => [box.cell, box]));
    const frames = taken.map(({ part, cell }) => {
      const { x, y } = boxOf.get(cell) as Box;
      return { part, x: x + margin, y: y + margin };
    });
    return { size: layout.size, frames, bands: bandsOf(layout) };
  }
}

export async function* pagesOfCuts(cuts: AsyncIterable<Cut>, settings: Settings): AsyncGenerator<Page> {
  const { maxSize } = settings;
  const backlog = new Backlog();
  let [frame] = settings.frames;
  for await (const cut of cuts) {
    const { width, height } = cut.cell;
    if (Math.max(width, height) > maxSize) {
      throw new RangeError(
        `frame ${frame} is ${width}x${height} when trimmed and with its margin, and a page's side is at most ${figure(maxSize)} pixels`,
      );
    }
    frame++;
    backlog.add(cut);
    while (backlog.area > maxSize ** 2) yield backlog.takePage(settings);
  }
  while (backlog.cuts.length > 0) yield backlog.takePage(settings);
}
