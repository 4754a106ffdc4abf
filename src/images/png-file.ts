import { Unzlib } from 'fflate';
import { bytesOf, concat, dataView, latin1 } from './bytes.js';
import { crc32 } from './crc32.js';
import { damaged, truncated } from './errors.js';
import { checkSize } from './pixels.js';

const SIGNATURE = '\x89PNG\r\n\x1a\n';

/** By colour type: grey, RGB, palette, grey with alpha, RGBA. */
const LAYOUTS: Record<number, { channels: number; depths: number[] } | undefined> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

export interface Chunk {
  readonly type: string;
  readonly body: Uint8Array;
}

export interface PngHeader {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly channels: number;
  readonly indexed: boolean;
  readonly interlaced: boolean;
}

export function readHeader(bytes: Uint8Array): PngHeader {
  if (bytes.length < 29) throw truncated('PNG');
  if (latin1(bytes, 0, 8) !== SIGNATURE)
    throw damaged('PNG', 'its signature is wrong; was it copied as text?');
  if (latin1(bytes, 12, 16) !== 'IHDR') throw damaged('PNG', 'it does not start with a header');
  const view = dataView(bytes);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  checkSize('PNG', width, height);
  const [depth, colorType, , , interlace] = bytes.subarray(24, 29);
  const layout = LAYOUTS[colorType];
  if (!layout?.depths.includes(depth)) throw damaged('PNG', `no colour type ${colorType} has ${depth} bits`);
  return {
    width,
    height,
    depth,
    channels: layout.channels,
    indexed: colorType === 3,
    interlaced: interlace === 1,
  };
}

/** The chunks that decide the pixels. The others are skipped, so a fault in metadata spoils nothing. */
export function readChunks(bytes: Uint8Array): Chunk[] {
  const view = dataView(bytes);
  const chunks: Chunk[] = [];
  for (let start = SIGNATURE.length; start + 12 <= bytes.length;) {
    const end = start + 12 + view.getUint32(start);
    if (end > bytes.length) break;
    const type = latin1(bytes, start + 4, start + 8);
    if (['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'].includes(type)) {
      if (crc32(bytes.subarray(start + 4, end - 4)) !== view.getUint32(end - 4)) {
        throw damaged('PNG', `the checksum of its ${type} chunk is wrong`);
      }
      chunks.push({ type, body: bytes.subarray(start + 8, end - 4) });
    }
    if (type === 'IEND') return chunks;
    start = end;
  }
  throw truncated('PNG');
}

/** A PNG file with blank checksums, for a reader that does not look at them. */
export function joinChunks(chunks: readonly Chunk[]): Uint8Array {
  const parts = chunks.flatMap(({ type, body }) => {
    const length = new Uint8Array(4);
    dataView(length).setUint32(0, body.length);
    return [length, bytesOf(type), body, new Uint8Array(4)];
  });
  return concat([bytesOf(SIGNATURE), ...parts]);
}

/** Inflates the scanlines, which must be `length` bytes. Small steps stop a decompression bomb early. */
export function inflateScanlines(chunks: readonly Chunk[], length: number): Uint8Array {
  const STEP = 16_384;
  const parts: Uint8Array[] = [];
  let total = 0;
  const inflater = new Unzlib((part) => {
    total += part.length;
    parts.push(part);
  });
  const stream = concat(chunks.filter(({ type }) => type === 'IDAT').map(({ body }) => body));
  try {
    for (let at = 0; at < stream.length && total <= length; at += STEP) {
      inflater.push(stream.subarray(at, at + STEP), at + STEP >= stream.length);
    }
  } catch (error) {
    throw damaged('PNG', error);
  }
  if (total < length) throw truncated('PNG');
  if (total > length) throw damaged('PNG', 'it holds more pixels than its header says');
  return concat(parts);
}
