import { concat, bytesOf } from '../../images/bytes.js';
import type { FrameRenderer } from '../frame-renderer.js';
import type { Settings } from '../settings.js';
import { endingWith, type FileFormat, ticksOf } from './format.js';
import {
  gifenc,
  chooseClipColors,
  type ColorSample,
  ENTRIES,
  type ClipColors,
  isOpaque,
  type Palette,
  sampleColors,
} from './palette.js';
import { ColorIndexer } from './index-colors.js';

const TRAILER = 0x3b;

/** Cached, since what an indexer has computed for a clip's palette serves all its frames. */
const indexers = new WeakMap<FrameRenderer, ColorIndexer>();

/** gifenc writes this only together with a first frame, which then cannot have a palette of its own. */
function headerOf({ width, height }: Settings, palette: Palette): Uint8Array {
  const table = new Uint8Array(3 * ENTRIES);
  table.set(palette.flat());
  const hasFullTable = 0xf7;
  const screen = Uint8Array.of(width, width >> 8, height, height >> 8, hasFullTable, 0, 0);
  const repeatsForEver = [
    Uint8Array.of(0x21, 0xff, 11),
    bytesOf('NETSCAPE2.0'),
    Uint8Array.of(3, 1, 0, 0, 0),
  ];
  return concat([bytesOf('GIF89a'), screen, table, ...repeatsForEver]);
}

export const gif: FileFormat<Uint8Array, ColorSample, ClipColors> = {
  noun: 'a GIF',
  framesStandAlone: true,
  // Browsers stretch a delay under 2/100 s to 10/100 s.
  mostFps: 50,
  firstPass: {
    sample: (renderer, frame) => sampleColors(renderer.picture(frame), renderer.settings.background),
    conclude: (samples, { background }) => chooseClipColors(samples, background),
  },

  *encode(renderer, [from, to], colors) {
    const { width, height, fps, background, frames } = renderer.settings;
    const indexer = indexers.get(renderer) ?? new ColorIndexer(colors, isOpaque(background));
    indexers.set(renderer, indexer);

    for (let frame = from; frame < to; frame++) {
      const encoder = gifenc.GIFEncoder({ auto: false });
      const { indices, palette } = indexer.index(renderer.picture(frame));
      encoder.writeFrame(indices, width, height, {
        palette,
        // A GIF counts in hundredths of a second, and gifenc in milliseconds.
        delay: 10 * ticksOf(frame, fps, 100),
        transparent: !isOpaque(background),
        transparentIndex: 0,
      });
      yield frame === frames[0]
        ? concat([headerOf(renderer.settings, colors.palette), encoder.bytes()])
        : encoder.bytes();
    }
  },

  join: () => endingWith(Uint8Array.of(TRAILER)),
};
