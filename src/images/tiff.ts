import { decode, type TiffIfd } from 'tiff';
import { dataView } from './bytes.js';
import { damaged, truncated } from './errors.js';
import { lzwSize } from './lzw-size.js';
import { checkSize, type Pixels } from './pixels.js';
import { unpack } from './unpack.js';

const COLOR_MAP = 320;
const EXTRA_SAMPLES = 338;
const STRAIGHT_ALPHA = 2;
const PALETTE = 3;
const NONE = 1;
const LZW = 5;
const DEFLATE = [8, 32946];

function firstPage(bytes: Uint8Array, ignoreImageData: boolean): TiffIfd {
  let page: TiffIfd | undefined;
  try {
    [page] = decode(bytes, { pages: [0], ignoreImageData });
  } catch (error) {
    const { name, message } = error as Error;
    if (message.startsWith('Unsupported')) throw new Error(`TIFF: ${message}`, { cause: error });
    // The library checks little, and runs into what is absent.
    throw damaged('TIFF', name === 'Error' ? error : 'its tags do not fit its contents');
  }
  if (!page) throw damaged('TIFF', 'it has no page');
  return page;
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

function unpackedSize(strip: Uint8Array, compression: number, limit: number): number {
  if (compression === LZW) return lzwSize(strip);
  try {
    return DEFLATE.includes(compression) ? unpack(strip, limit).length : strip.length;
  } catch (error) {
    throw damaged('TIFF', error);
  }
}

/** The library allocates on the word of the header, unpacks without a limit, and leaves what is missing black. */
function checkHeader(header: TiffIfd, bytes: Uint8Array): void {
  const { width, height, samplesPerPixel, bitsPerSample, stripOffsets, stripByteCounts, compression } =
    header;
  if (![width, height, samplesPerPixel, bitsPerSample].every((n) => Number.isInteger(n) && n > 0))
    throw damaged('TIFF', 'it does not give the size of its image and its pixels');
  checkSize('TIFF', width, height);
  if (header.tiled || header.planarConfiguration === 2 || samplesPerPixel > 4 || bitsPerSample > 16)
    throw new Error('TIFF is read only in strips of whole pixels, with up to four samples of 16 bits');
  if (![NONE, LZW, ...DEFLATE].includes(compression))
    throw new Error('TIFF is read only uncompressed, or with LZW or Deflate');
  if (!stripOffsets || (!stripByteCounts && compression !== NONE))
    throw damaged('TIFF', 'it does not say where its strips are');
  if (header.type === PALETTE && header.get(COLOR_MAP)?.length !== 3 * 2 ** bitsPerSample)
    throw damaged('TIFF', 'its palette is missing, or of the wrong size');
  // Twice the image allows for a padded last strip.
  const most = 4 * width * height * samplesPerPixel;
  let total = 0;
  for (let i = 0; i < stripOffsets.length; i++) {
    const strip = bytes.subarray(stripOffsets[i], stripOffsets[i] + (stripByteCounts?.[i] ?? most));
    total += unpackedSize(strip, compression, most - total);
    if (total > most && compression !== NONE)
      throw new Error(`the TIFF unpacks to far more than its ${width} x ${height} pixels`);
  }
  if (8 * total < width * height * samplesPerPixel * bitsPerSample) throw truncated('TIFF');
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
