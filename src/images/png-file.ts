import { Unzlib } from 'fflate';
import { concat, dataView, latin1 } from './bytes.js';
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
  /** With its length, type and checksum. */
  readonly whole: Uint8Array;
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
      chunks.push({ type, body: bytes.subarray(start + 8, end - 4), whole: bytes.subarray(start, end) });
    }
    if (type === 'IEND') return chunks;
    start = end;
  }
  throw truncated('PNG');
}

/** A chunk with a blank checksum, for a reader that is told not to check it. */
export function uncheckedChunk(type: string, body: Uint8Array): Uint8Array {
  const chunk = new Uint8Array(body.length + 12);
  dataView(chunk).setUint32(0, body.length);
  chunk.set(new TextEncoder().encode(type), 4);
  chunk.set(body, 8);
  return chunk;
}

export function joinChunks(chunks: readonly Uint8Array[]): Uint8Array {
  return concat([Uint8Array.from(SIGNATURE, (character) => character.charCodeAt(0)), ...chunks]);
}

/** Inflates the scanlines, which must be `length` bytes. Small steps stop a decompression bomb early. */
export function inflateScanlines(chunks: readonly Chunk[], length: number): Uint8Array[] {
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
  return parts;
}
