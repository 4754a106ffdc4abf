// What is checked before any decoder runs. A browser's has no limit of ours, and never says why it failed.
import { imageDimensionsFromData } from 'image-dimensions';
import { dataView, latin1 } from './bytes.js';
import { crc32 } from './crc32.js';
import { damaged, truncated } from './errors.js';
import { checkSize } from './pixels.js';

function isWholePng(bytes: Uint8Array): boolean {
  if (!'\x89PNG\r\n\x1a\n'.startsWith(latin1(bytes, 0, 8)))
    throw damaged('PNG', 'its signature is wrong; was it copied as text?');
  const view = dataView(bytes);
  for (let at = 8, end; at + 12 <= bytes.length; at = end) {
    if ((end = at + 12 + view.getUint32(at)) > bytes.length) break;
    const type = latin1(bytes, at + 4, at + 8);
    if (type === 'IEND') return true;
    // Firefox shows what it can of a damaged image. A fault in metadata spoils nothing.
    const decidesPixels = ['IHDR', 'PLTE', 'tRNS', 'IDAT'].includes(type);
    if (decidesPixels && crc32(bytes.subarray(at + 4, end - 4)) !== view.getUint32(end - 4))
      throw damaged('PNG', `the checksum of its ${type} chunk is wrong`);
  }
  return false;
}

function isWholeJpeg(bytes: Uint8Array): boolean {
  const END_OF_IMAGE = 0xd9;
  for (let at = 2; (at = bytes.indexOf(0xff, at) + 1) > 0;) {
    const marker = bytes[at];
    if (marker === END_OF_IMAGE) return true;
    // A segment is skipped by its length, since it may hold a thumbnail with an end of its own.
    const hasLength = marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > END_OF_IMAGE);
    if (hasLength) at += 1 + ((bytes[at + 1] << 8) | bytes[at + 2]);
  }
  return false;
}

function isWholeWebp(bytes: Uint8Array): boolean {
  return 8 + dataView(bytes).getUint32(4, true) <= bytes.length;
}

function isWholeAvif(bytes: Uint8Array): boolean {
  const view = dataView(bytes);
  for (let at = 0; at + 16 <= bytes.length;) {
    const stated = view.getUint32(at);
    // A box's size of 1 is followed by the real one, and 0 is the rest of the file.
    const size = stated === 1 ? Number(view.getBigUint64(at + 8)) : stated || bytes.length - at;
    if (latin1(bytes, at + 4, at + 8) === 'mdat') return at + size <= bytes.length;
    at += Math.max(8, size);
  }
  return false;
}

const IS_WHOLE = { PNG: isWholePng, JPEG: isWholeJpeg, WebP: isWholeWebp, AVIF: isWholeAvif };

/** Refuses a file that is too large or cut short, before memory is spent on its pixels. */
export function checkFile(bytes: Uint8Array, format: keyof typeof IS_WHOLE): void {
  const size = imageDimensionsFromData(bytes);
  if (size) checkSize(format, size.width, size.height);
  if (!IS_WHOLE[format](bytes)) throw truncated(format);
  if (!size) throw damaged(format, 'it does not give the size of its image');
  // Each block of 8 by 8 pixels takes a bit at least.
  if (format === 'JPEG' && 8 * bytes.length < (size.width * size.height) / 64) throw truncated(format);
}
