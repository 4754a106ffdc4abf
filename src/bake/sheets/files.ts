import { type Atlas, atlasesOf, checksumOf, type WrittenPage } from '../formats/atlas.js';
import { type Sums, sumsOf } from '../formats/zlib-bands.js';
import type { Placement } from '../framing/placement.js';
import type { Settings } from '../settings.js';
import { type Band, pngOf } from './page.js';
import { pagesOfRows } from './rows.js';
import { type Cut, pagesOfCuts } from './trimmed.js';

/** Some bytes of a page's picture, or its whole atlas. */
export type SheetPart = { readonly page: number } & ({ png: Uint8Array } | { atlas: Atlas });

/** The pictures, in order and as they are made, and then the atlases. `image` is the first page's file name. */
export async function* sheetParts(
  pieces: AsyncIterable<unknown>,
  settings: Settings,
  placement: Placement | undefined,
  image: string,
): AsyncGenerator<SheetPart> {
  const pages = settings.trim
    ? pagesOfCuts(pieces as AsyncIterable<Cut>, settings)
    : pagesOfRows(pieces as AsyncIterable<Band>, settings);
  const written: WrittenPage[] = [];
  for await (const page of pages) {
    const sums: Sums[] = [];
    for await (const png of pngOf(page)) {
      sums.push(sumsOf(png));
      yield { page: written.length, png };
    }
    written.push({ size: page.size, frames: page.frames, checksum: checksumOf(sums) });
  }
  for (const [page, atlas] of atlasesOf(written, settings, placement, image).entries()) yield { page, atlas };
}
