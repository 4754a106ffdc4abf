import jpeg from 'jpeg-js';
import { dataView, latin1 } from './bytes.js';
import { damaged, truncated } from './errors.js';
import { checkSize, type Pixels } from './pixels.js';

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
const ADOBE = 0xee;
/** Baseline, extended and progressive, all Huffman-coded. */
const READABLE_FRAMES = [0xc0, 0xc1, 0xc2];
const isFrame = (marker: number) => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

export function decodeJpeg(bytes: Uint8Array): Pixels {
  const { storesRgb } = inspect(bytes);
  try {
    const { width, height, data } = jpeg.decode(bytes, {
      useTArray: true, // Its default is a Node Buffer.
      maxMemoryUsageInMB: 2048, // Enough for the largest image that `inspect` lets through.
      colorTransform: storesRgb ? false : undefined,
    });
    return { width, height, data };
  } catch (error) {
    throw damaged('JPEG', error);
  }
}

/** Walks the segments before the first scan, to refuse what jpeg-js would allocate for or misread. */
function inspect(bytes: Uint8Array): { storesRgb: boolean } {
  const view = dataView(bytes);
  let storesRgb = false;
  for (let at = 2; at + 10 <= bytes.length;) {
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === 0xff || marker === 0) {
      at++; // Padding between segments.
      continue;
    }
    if (marker === START_OF_SCAN) {
      if (hasEnd(bytes, at)) return { storesRgb };
      break;
    }
    if (marker === ADOBE && latin1(bytes, at + 4, at + 9) === 'Adobe') storesRgb = bytes[at + 15] === 0;
    if (isFrame(marker)) {
      const [width, height] = [view.getUint16(at + 7), view.getUint16(at + 5)];
      checkSize('JPEG', width, height);
      // Each block of 8 by 8 pixels takes a bit at least.
      if (8 * bytes.length < (width * height) / 64) break;
      if (!READABLE_FRAMES.includes(marker) || bytes[at + 4] !== 8) {
        throw new Error('the JPEG file is lossless, arithmetic-coded or 12-bit; save it as an ordinary JPEG');
      }
    }
    at += 2 + view.getUint16(at + 2);
  }
  throw truncated('JPEG');
}

function hasEnd(bytes: Uint8Array, start: number): boolean {
  for (let at = bytes.length - 2; at > start; at--) {
    if (bytes[at] === 0xff && bytes[at + 1] === END_OF_IMAGE) return true;
  }
  return false;
}
