import { decode, type TiffIfd } from 'tiff';
import { dataView } from './bytes.js';
import { damaged } from './errors.js';
import { lzwSize } from './lzw-size.js';
import { checkSize, type Pixels } from './pixels.js';
import { unpack } from './unpack.js';

const EXTRA_SAMPLES = 338;
const STRAIGHT_ALPHA = 2;
const PALETTE = 3;
const LZW = 5;
const DEFLATE = [8, 32946];

function firstPage(bytes: Uint8Array, ignoreImageData: boolean): TiffIfd {
  try {
    return decode(bytes, { pages: [0], ignoreImageData })[0];
  } catch (error) {
    const { message } = error as Error;
    throw message.startsWith('Unsupported') ? new Error(`TIFF: ${message}`) : damaged('TIFF', error);
  }
}

/** The library would divide by alpha itself, and wrap round where a colour is brighter than its alpha. */
function markedStraight(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(bytes);
  const [view, isLittle] = [dataView(copy), copy[0] === 0x49];
  const directory = view.getUint32(4, isLittle);
  for (let i = 0; i < view.getUint16(directory, isLittle); i++) {
    const entry = directory + 2 + 12 * i;
    if (view.getUint16(entry, isLittle) === EXTRA_SAMPLES)
      view.setUint16(entry + 8, STRAIGHT_ALPHA, isLittle);
  }
  return copy;
}

function checkHeader(header: TiffIfd, bytes: Uint8Array): void {
  const { width = 0, height = 0, samplesPerPixel, bitsPerSample, stripOffsets, stripByteCounts } = header;
  checkSize('TIFF', width, height);
  if (header.tiled || header.planarConfiguration === 2 || samplesPerPixel > 4 || bitsPerSample > 16)
    throw new Error('TIFF is read only in strips of whole pixels, with up to four samples of 16 bits');
  const isLzw = header.compression === LZW;
  if (!isLzw && !DEFLATE.includes(header.compression)) return;
  // The library unpacks without a limit. Twice the image allows for a padded last strip.
  let room = 4 * width * height * samplesPerPixel;
  for (let i = 0; i < stripOffsets.length; i++) {
    const strip = bytes.subarray(stripOffsets[i], stripOffsets[i] + stripByteCounts[i]);
    room -= isLzw ? lzwSize(strip) : unpack(strip, room).length;
    if (room < 0) throw new Error(`the TIFF unpacks to far more than its ${width} x ${height} pixels`);
  }
}

/** Decodes the first page. Only importers use it: they write it out again as a PNG. */
export function decodeTiff(bytes: Uint8Array): Pixels {
  const header = firstPage(bytes, true);
  checkHeader(header, bytes);
  const page = firstPage(header.associatedAlpha ? markedStraight(bytes) : bytes, false);
  const { width, height, samplesPerPixel: stride, data: samples } = page;
  const palette = page.type === PALETTE ? page.palette : undefined;
  const full = 2 ** page.bitsPerSample - 1;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let from = 0, to = 0; to < data.length; from += stride, to += 4) {
    const alpha = stride % 2 === 0 ? samples[from + stride - 1] : full;
    const white = header.associatedAlpha ? alpha || Infinity : full;
    for (let c = 0; c < 3; c++) {
      data[to + c] = palette
        ? palette[samples[from]][c] / 257
        : (255 * samples[from + (stride > 2 ? c : 0)]) / white;
    }
    data[to + 3] = (255 * alpha) / full;
  }
  return { width, height, data };
}
