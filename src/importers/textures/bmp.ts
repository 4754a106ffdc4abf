// Of the libraries for BMP, one needs Node's Buffer and the other reads no palette.
import { dataView } from '../../images/bytes.js';
import { damaged, truncated } from '../../images/errors.js';
import { checkSize, type Pixels } from '../../images/pixels.js';

/** The file's header and a BITMAPINFOHEADER. Masks follow them. */
const HEADERS = 54;
const [PLAIN, MASKED] = [0, 3];

/** Reads one channel of a pixel, from 0 to 255. */
function channelOf(mask: number): (pixel: number) => number {
  return mask ? (pixel) => Math.round((((pixel & mask) >>> 0) / mask) * 255) : () => 255;
}

export function decodeBmp(bytes: Uint8Array): Pixels {
  if (bytes.length < HEADERS) throw truncated('BMP');
  const view = dataView(bytes);
  const word = (at: number): number => (at + 4 <= bytes.length ? view.getUint32(at, true) : 0);
  const [start, infoSize, bits, method] = [word(10), word(14), view.getUint16(28, true), word(30)];
  if (infoSize < 40 || ![1, 4, 8, 16, 24, 32].includes(bits)) throw damaged('BMP', 'its header is not valid');
  if (method !== PLAIN && method !== MASKED) throw new Error('the BMP file is compressed; save it as a PNG');
  const isTopDown = (word(22) | 0) < 0;
  const [width, height] = [word(18), Math.abs(word(22) | 0)];
  checkSize('BMP', width, height);
  const stride = 4 * Math.ceil((width * bits) / 32);
  if (start + stride * (height - 1) + Math.ceil((width * bits) / 8) > bytes.length) throw truncated('BMP');

  const usual = bits === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  const masks = usual.map((mask, c) =>
    method === MASKED && (c < 3 || infoSize >= 56) ? word(HEADERS + 4 * c) : mask,
  );
  const channels = masks.map(channelOf);
  const data = new Uint8Array(4 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    const row = start + stride * (isTopDown ? y : height - 1 - y);
    for (let x = 0; x < width; x++) {
      const at = row + ((x * bits) >> 3);
      let pixel = 0;
      if (bits > 8) for (let k = 0; k < bits; k += 8) pixel |= bytes[at + k / 8] << k;
      else pixel = word(14 + infoSize + 4 * ((bytes[at] >> (8 - bits - ((x * bits) & 7))) & (2 ** bits - 1)));
      for (const channel of channels) data[to++] = channel(pixel);
    }
  }
  return { width, height, data };
}
