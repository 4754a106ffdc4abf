import { concat } from '../../images/bytes.js';
import { chunk, filterRows, header, words } from '../../images/png-parts.js';
import type { Rectangle } from '../../images/regions.js';
import type { Pixels } from '../../render/batches.js';
import { adler32, deflateBand, LAST_BLOCK, type Sums, sumsOf, ZLIB_HEADER } from '../formats/zlib-bands.js';
import type { Size } from './cell.js';

/** A part of a frame, and where its top left corner lies on a page. */
export interface Placed {
  readonly part: Rectangle;
  readonly x: number;
  readonly y: number;
}

/** Some rows of a page, as a chunk of its file. */
export interface Band {
  readonly bytes: Uint8Array;
  readonly sums: Sums;
}

/** One picture of a sheet. Its frames follow those of the page before. */
export interface Page {
  readonly size: Size;
  readonly frames: readonly Placed[];
  /** To be read to its end before the next page is asked for. */
  readonly bands: AsyncIterable<Band> | Iterable<Band>;
}

export function encodeBand(band: Pixels): Band {
  const rows = filterRows(band);
  return { bytes: chunk('IDAT', deflateBand(rows)), sums: sumsOf(rows) };
}

/** The bytes of a page's PNG file. */
export async function* pngOf({ size, bands }: Page): AsyncGenerator<Uint8Array> {
  const sums: Sums[] = [];
  for await (const band of bands) {
    if (sums.push(band.sums) === 1) yield concat([header(size.w, size.h), chunk('IDAT', ZLIB_HEADER)]);
    yield band.bytes;
  }
  yield concat([chunk('IDAT', LAST_BLOCK, words(adler32(sums))), chunk('IEND')]);
}
