import { crc32 } from '../../images/crc32.js';
import { paste, type Rectangle, blankPixels } from '../../images/regions.js';
import { figure } from '../../messages/wording.js';
import type { Pixels } from '../../render/batches.js';
import { BLOCK, type FrameRenderer } from '../frame-renderer.js';
import type { Settings, Span } from '../settings.js';
import { bleed, cutCell, visiblePart } from '../sheets/cell.js';
import { type Band, encodeBand } from '../sheets/page.js';
import { gridOf, pageSizeAt } from '../sheets/rows.js';
import type { Cut } from '../sheets/trimmed.js';
import type { Format } from './format.js';
import { isOpaque } from './palette.js';

/** The atlas lists them all, and is held in memory. */
const MOST_FRAMES = 100_000;
/** Trimmed frames wait in memory as they are, so a task takes fewer of them if they are large. */
const TASK_PIXELS = 2 ** 21;

function cellOf(picture: Pixels, part: Rectangle, { margin, background }: Settings): Pixels {
  const cell = cutCell(picture, part, margin);
  if (!isOpaque(background)) bleed(cell, margin);
  return cell;
}

function* encodeCuts(renderer: FrameRenderer, [from, to]: Span): Generator<Cut> {
  for (let frame = from; frame < to; frame++) {
    const picture = renderer.picture(frame);
    const part = visiblePart(picture);
    const cell = cellOf(picture, part, renderer.settings);
    yield { part, cell, checksum: crc32(cell.data as Uint8Array) };
  }
}

function* encodeRow(renderer: FrameRenderer, [from, to]: Span): Generator<Band | undefined> {
  const { settings } = renderer;
  const { cell } = gridOf(settings);
  const { w: width } = pageSizeAt(from - settings.frames[0], settings);
  const whole = { x: 0, y: 0, w: settings.width, h: settings.height };
  const band = blankPixels(width, cell.h);
  for (let frame = from; frame < to; frame++) {
    paste(cellOf(renderer.picture(frame), whole, settings), band, (frame - from) * cell.w, 0);
    if (frame < to - 1) yield;
  }
  yield encodeBand(band);
}

/** `sheetParts` makes the files of its pieces. */
export const sheet: Format<Band | Cut> = {
  noun: 'a sheet',

  check(settings) {
    const { width, height, trim, maxSize, frames } = settings;
    const count = frames[1] - frames[0];
    if (count > MOST_FRAMES)
      throw new RangeError(`a sheet has at most ${figure(MOST_FRAMES)} frames, not ${figure(count)}`);
    const { cell, capacity } = gridOf(settings);
    if (trim || capacity > 0) return;
    throw new RangeError(
      `a frame of ${width}x${height} is ${cell.w}x${cell.h} with its margin, and a page's side is at most ${figure(maxSize)} pixels`,
    );
  },

  spanLength: (settings) =>
    settings.trim
      ? Math.min(BLOCK, Math.ceil(TASK_PIXELS / (settings.width * settings.height)))
      : gridOf(settings).columns,

  encode: (renderer, span) => (renderer.settings.trim ? encodeCuts : encodeRow)(renderer, span),
};
