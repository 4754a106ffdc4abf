import { concat } from '../../images/bytes.js';
import { figure } from '../../messages/wording.js';
import { type Atlas, atlasOfImage, imageOfPage, textOfAtlas } from '../formats/atlas.js';
import { sheet } from '../formats/sheet.js';
import type { FrameRenderer } from '../frame-renderer.js';
import { placementOf } from '../framing/placement.js';
import { localExecutor } from '../local-executor.js';
import { pacer, type Progress } from '../pacer.js';
import { run } from '../run.js';
import type { Settings } from '../settings.js';
import { type SheetPart, sheetParts } from './files.js';
import { gridOf } from './rows.js';

type Bytes = Uint8Array<ArrayBuffer>;
type Options = Progress & { image?: string };

export interface SheetFile {
  readonly name: string;
  readonly bytes: Bytes;
}

const USUAL_IMAGE = 'sheet.png';

const needsPages = ({ maxSize }: Settings, held: string): RangeError =>
  new RangeError(
    `a page's side is at most ${figure(maxSize)} pixels, which ${held}; take a smaller size or fewer frames, or bake several pages with bakeSheetFiles`,
  );

/** A sheet that is refused at once if its rows are sure to pass one page. */
export const singleSheet: typeof sheet = {
  ...sheet,
  check(settings) {
    sheet.check?.(settings);
    const { width, height, trim, frames } = settings;
    const { capacity } = gridOf(settings);
    const count = frames[1] - frames[0];
    if (trim || count <= capacity) return;
    throw needsPages(
      settings,
      `holds ${figure(capacity)} frames of ${width}x${height}, not ${figure(count)}`,
    );
  },
};

async function* partsOf(renderer: FrameRenderer, options: Options): AsyncGenerator<SheetPart> {
  try {
    const { settings, camera } = renderer;
    const { image = USUAL_IMAGE, signal } = options;
    const pieces = run(sheet, settings, localExecutor(sheet, renderer, options));
    // Encoding a packed page takes a while too.
    const rest = pacer(0, { signal });
    for await (const part of sheetParts(pieces, settings, placementOf(camera, settings.width), image)) {
      yield part;
      await rest();
    }
  } finally {
    renderer.dispose();
  }
}

/** Disposes of the renderer. */
export async function onePageOf(
  renderer: FrameRenderer,
  options: Options,
): Promise<{ png: Bytes; atlas: Atlas }> {
  const png: Uint8Array[] = [];
  let atlas!: Atlas;
  for await (const part of partsOf(renderer, options)) {
    if (part.page > 0) throw needsPages(renderer.settings, 'does not hold all the trimmed frames');
    if ('png' in part) png.push(part.png);
    else atlas = part.atlas;
  }
  return { png: concat(png), atlas };
}

/** Disposes of the renderer. */
export async function* filesOf(renderer: FrameRenderer, options: Options): AsyncGenerator<SheetFile> {
  const { image = USUAL_IMAGE } = options;
  const png: Uint8Array[] = [];
  let page = 0;
  for await (const part of partsOf(renderer, options)) {
    if (png.length > 0 && ('atlas' in part || part.page > page))
      yield { name: imageOfPage(image, page++), bytes: concat(png.splice(0)) };
    if ('png' in part) {
      png.push(part.png);
    } else {
      const bytes = new TextEncoder().encode(textOfAtlas(part.atlas));
      yield { name: atlasOfImage(part.atlas.meta.image), bytes };
    }
  }
}
