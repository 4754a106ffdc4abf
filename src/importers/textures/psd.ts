// The flattened picture that Photoshop keeps at the end of a document, which is what game engines show.
import { dataView, latin1 } from '../../images/bytes.js';
import { truncated } from '../../images/errors.js';
import { checkSize, type Pixels } from '../../images/pixels.js';
import { STRIP_READERS } from '../../images/tiff-strip.js';

const HEADER = 26;
const [GREY, RGB] = [1, 3];
const PACK_BITS = 32773;
/** The resource whose fifth byte says whether the flattened picture is real. */
const VERSION_INFO = 1057;

function hasFlatPicture(bytes: Uint8Array, start: number, end: number): boolean {
  const view = dataView(bytes);
  for (let at = start; at + 12 <= end && latin1(bytes, at, at + 4) === '8BIM';) {
    const sizeAt = at + 6 + ((bytes[at + 6] + 2) & ~1);
    if (view.getUint16(at + 4) === VERSION_INFO) return bytes[sizeAt + 8] !== 0;
    at = sizeAt + 4 + 2 * Math.ceil(view.getUint32(sizeAt) / 2);
  }
  return true;
}

function decode(bytes: Uint8Array): Pixels {
  const view = dataView(bytes);
  const [version, channels, bits, mode] = [4, 12, 22, 24].map((at) => view.getUint16(at));
  const [height, width] = [view.getUint32(14), view.getUint32(18)];
  const after = (section: number): number => section + 4 + view.getUint32(section);
  const resources = after(HEADER);
  const layers = after(resources);
  const start = after(layers);
  const [method, colors] = [view.getUint16(start), mode === RGB ? 3 : 1];
  if (
    version !== 1 ||
    ![8, 16].includes(bits) ||
    ![GREY, RGB].includes(mode) ||
    channels < colors ||
    method > 1
  )
    throw new Error('the Photoshop document is not grey or RGB of 8 or 16 bits; save it as a PNG');
  if (!hasFlatPicture(bytes, resources + 4, layers))
    throw new Error('the Photoshop document was saved without "Maximize Compatibility"; save it as a PNG');
  checkSize('PSD', width, height);
  const row = new Uint8Array((width * bits) / 8);
  // A run of PackBits expands 64 times at most.
  if (colors * height * row.length > (method ? 64 : 1) * (bytes.length - start)) throw truncated('PSD');

  const data = new Uint8Array(4 * width * height).fill(255);
  let at = start + 2 + (method ? 2 * channels * height : 0);
  for (let line = 0; line < Math.min(channels, colors + 1) * height; line++) {
    const stored = bytes.subarray(at, (at += method ? view.getUint16(start + 2 + 2 * line) : row.length));
    if (STRIP_READERS[method ? PACK_BITS : 1]!(stored, row, row.length) < row.length) throw truncated('PSD');
    const channel = Math.floor(line / height);
    for (const c of channel === colors ? [3] : colors === 1 ? [0, 1, 2] : [channel])
      for (let x = 0; x < width; x++) data[4 * ((line % height) * width + x) + c] = row[(x * bits) >> 3];
  }
  // A negative count of layers marks the alpha as the layers' own transparency, and the colours as laid over white.
  if (
    channels > colors &&
    start - layers >= 10 &&
    view.getUint32(layers + 4) > 0 &&
    view.getInt16(layers + 8) < 0
  )
    for (let i = 0; i < data.length; i++)
      if (i % 4 < 3 && data[i | 3])
        data[i] = Math.max(0, Math.round(255 - (255 * (255 - data[i])) / data[i | 3]));
  return { width, height, data };
}

export function decodePsd(bytes: Uint8Array): Pixels {
  try {
    return decode(bytes);
  } catch (error) {
    throw error instanceof RangeError ? truncated('PSD') : error;
  }
}
