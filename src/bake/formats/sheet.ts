import { concat } from '../../images/bytes.js';
import { chunk, filterRows, header, words } from '../../images/png-parts.js';
import type { Pixels } from '../../render/batches.js';
import { layOut, MARGIN } from './atlas.js';
import type { FileFormat } from './format.js';
import { isOpaque } from './palette.js';
import { adler32, deflateBand, LAST_BLOCK, type Sums, sumsOf, ZLIB_HEADER } from './zlib-bands.js';

/**
 * Gives each clear pixel the colour of its most opaque neighbour. An engine that filters straight alpha mixes
 * that colour in, and black would show as a dark rim.
 */
function bleed({ width, height, data }: Pixels): void {
  const lent = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = 4 * (y * width + x);
      const alpha = data[from + 3];
      if (alpha === 0) continue;
      for (let row = Math.max(0, y - 1); row <= y + 1 && row < height; row++) {
        for (let column = Math.max(0, x - 1); column <= x + 1 && column < width; column++) {
          const to = row * width + column;
          if (data[4 * to + 3] > 0 || lent[to] >= alpha) continue;
          lent[to] = alpha;
          for (let c = 0; c < 3; c++) data[4 * to + c] = data[from + c];
        }
      }
    }
  }
}

/** One row of frames, as a chunk of the file. */
interface Band {
  readonly bytes: Uint8Array;
  readonly sums: Sums;
}

/** Copies a frame into its cell, and its edges out into the margin. */
function place({ width, height, data }: Pixels, band: Pixels, left: number): void {
  for (let y = 0; y < band.height; y++) {
    const source = 4 * width * Math.max(0, Math.min(height - 1, y - MARGIN));
    const first = 4 * (y * band.width + left + MARGIN);
    const last = first + 4 * (width - 1);
    band.data.set(data.subarray(source, source + 4 * width), first);
    for (let out = 4; out <= 4 * MARGIN; out += 4) {
      band.data.copyWithin(first - out, first, first + 4);
      band.data.copyWithin(last + out, last, last + 4);
    }
  }
}

export const sheet: FileFormat<Band> = {
  noun: 'a sheet',
  check: layOut,
  spanLength: (settings) => layOut(settings).columns,

  *encode(renderer, [from, to]) {
    const { cell, size } = layOut(renderer.settings);
    const band = { width: size.w, height: cell.h, data: new Uint8Array(4 * size.w * cell.h) };
    for (let frame = from; frame < to; frame++) {
      const picture = renderer.picture(frame);
      if (!isOpaque(renderer.settings.background)) bleed(picture);
      place(picture, band, (frame - from) * cell.w);
      if (frame < to - 1) yield;
    }
    const rows = filterRows(band);
    yield { bytes: chunk('IDAT', deflateBand(rows)), sums: sumsOf(rows) };
  },

  join(settings) {
    const { size } = layOut(settings);
    const bands: Sums[] = [];
    return {
      add: ({ bytes, sums }) =>
        bands.push(sums) > 1 ? bytes : concat([header(size.w, size.h), chunk('IDAT', ZLIB_HEADER), bytes]),
      end: () => concat([chunk('IDAT', LAST_BLOCK, words(adler32(bands))), chunk('IEND')]),
    };
  },
};
