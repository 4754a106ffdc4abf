import { damaged, truncated } from './errors.js';
import type { Pixels } from './pixels.js';
import { readTgaHeader, type TgaHeader } from './tga-header.js';

const LONGEST_RUN = 128;

/** Turns the stored pixel at `from` into RGBA bytes at `to`. */
type PixelReader = (stored: Uint8Array, from: number, data: Uint8Array, to: number) => void;

export function decodeTga(bytes: Uint8Array): Pixels {
  const header = readTgaHeader(bytes);
  const { width, height, fromRight, fromTop } = header;
  const pixelSize = Math.ceil(header.bitsPerPixel / 8);
  const length = width * height * pixelSize;
  const body = bytes.subarray(header.pixelOffset);
  const stored = header.runLength ? expandRuns(body, length, pixelSize) : body;
  if (stored.length < length) throw truncated('TGA');

  const read = pixelReader(header, bytes);
  const data = new Uint8Array(width * height * 4);
  for (let y = 0, from = 0; y < height; y++) {
    const row = (fromTop ? y : height - 1 - y) * width;
    for (let x = 0; x < width; x++, from += pixelSize) {
      read(stored, from, data, (row + (fromRight ? width - 1 - x : x)) * 4);
    }
  }
  settleAlpha(data, header.alpha);
  return { width, height, data };
}

/** Runs may cross rows: version 1 of the format allows it. */
function expandRuns(packets: Uint8Array, length: number, pixelSize: number): Uint8Array {
  if (packets.length * LONGEST_RUN < length) throw truncated('TGA');
  const stored = new Uint8Array(length);
  for (let from = 0, to = 0; to < length;) {
    const packet = packets[from++];
    const runSize = ((packet & 0x7f) + 1) * pixelSize;
    const givenSize = packet & 0x80 ? pixelSize : runSize;
    if (from + givenSize > packets.length) throw truncated('TGA');
    if (to + runSize > length) throw damaged('TGA', 'a run passes the end of the image');
    for (let i = 0; i < runSize; i++) stored[to++] = packets[from + (i % givenSize)];
    from += givenSize;
  }
  return stored;
}

function pixelReader({ kind, bitsPerPixel, palette }: TgaHeader, bytes: Uint8Array): PixelReader {
  if (kind === 'color') return colorReader(bitsPerPixel);
  if (kind === 'grey') {
    return (stored, from, data, to) => {
      data[to] = data[to + 1] = data[to + 2] = stored[from];
      data[to + 3] = bitsPerPixel === 16 ? stored[from + 1] : 255;
    };
  }
  const readEntry = colorReader(palette.bits);
  const entrySize = Math.ceil(palette.bits / 8);
  return (stored, from, data, to) => {
    const index = bitsPerPixel === 16 ? stored[from] | (stored[from + 1] << 8) : stored[from];
    const entry = index - palette.first;
    if (entry < 0 || entry >= palette.length) throw damaged('TGA', `colour ${index} is not in its palette`);
    readEntry(bytes, palette.offset + entry * entrySize, data, to);
  };
}

function colorReader(bits: number): PixelReader {
  if (bits >= 24) {
    return (stored, from, data, to) => {
      for (let c = 0; c < 3; c++) data[to + c] = stored[from + 2 - c];
      data[to + 3] = bits === 32 ? stored[from + 3] : 255;
    };
  }
  return (stored, from, data, to) => {
    const argb1555 = stored[from] | (stored[from + 1] << 8);
    for (let c = 0; c < 3; c++) data[to + c] = Math.round((((argb1555 >> (10 - 5 * c)) & 31) * 255) / 31);
    data[to + 3] = bits === 15 || argb1555 & 0x8000 ? 255 : 0;
  };
}

function settleAlpha(data: Uint8Array, alpha: TgaHeader['alpha']): void {
  if (alpha === 'none' || (alpha === 'likely' && data.every((byte, i) => i % 4 < 3 || byte === 0))) {
    for (let i = 3; i < data.length; i += 4) data[i] = 255;
  } else if (alpha === 'premultiplied') {
    for (let i = 0; i < data.length; i += 4) {
      const scale = data[i + 3] && 255 / data[i + 3];
      for (let c = 0; c < 3; c++) data[i + c] = Math.min(255, Math.round(data[i + c] * scale));
    }
  }
}
