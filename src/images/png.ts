import { decode, type DecodedPng } from 'fast-png';
import { zlibSync } from 'fflate';
import { concat, dataView } from './bytes.js';
import { damaged } from './errors.js';
import type { Pixels } from './pixels.js';
import { pngColorWriter } from './png-color.js';
import { inflateScanlines, joinChunks, readChunks, readHeader, uncheckedChunk } from './png-file.js';
import type { Chunk, PngHeader } from './png-file.js';

/** First column, first row and the steps between them, for each pass of an interlaced image. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const WHOLE = [[0, 0, 1, 1]];

interface Pass {
  readonly left: number;
  readonly top: number;
  readonly stepX: number;
  readonly stepY: number;
  readonly width: number;
  readonly height: number;
  /** Inflated, with each row's filter byte. */
  readonly byteLength: number;
}

export function decodePng(bytes: Uint8Array): Pixels {
  const header = readHeader(bytes);
  const chunks = readChunks(bytes);
  const write = pngColorWriter(header, chunks);
  const passes = passesOf(header);
  // fast-png inflates without a bound and pads short data with zeros, so the length is checked first.
  const scanlines = inflateScanlines(
    chunks,
    passes.reduce((sum, pass) => sum + pass.byteLength, 0),
  );
  const images = header.interlaced ? decodePasses(chunks, passes, concat(scanlines)) : [decodeWhole(chunks)];

  const { width, height, channels } = header;
  const data = new Uint8Array(width * height * 4);
  const samples = new Uint16Array(channels);
  passes.forEach((pass, index) => {
    for (let y = 0; y < pass.height; y++) {
      const row = (pass.top + y * pass.stepY) * width + pass.left;
      for (let x = 0; x < pass.width; x++) {
        readSamples(images[index], x, y, samples);
        write(samples, data, (row + x * pass.stepX) * 4);
      }
    }
  });
  return { width, height, data };
}

function passesOf(header: PngHeader): Pass[] {
  return (header.interlaced ? ADAM7 : WHOLE)
    .map(([left, top, stepX, stepY]) => {
      const width = Math.ceil((header.width - left) / stepX);
      const height = Math.ceil((header.height - top) / stepY);
      const byteLength = height * (1 + Math.ceil((width * header.channels * header.depth) / 8));
      return { left, top, stepX, stepY, width, height, byteLength };
    })
    .filter((pass) => pass.width > 0 && pass.height > 0);
}

/** Leaves tRNS out: fast-png refuses a colour key on an image of under three pixels. */
function decodeWhole(chunks: readonly Chunk[]): DecodedPng {
  const [header, ...rest] = chunks;
  const kept = [header, ...rest.filter(({ type }) => type !== 'tRNS' && type !== 'IHDR')];
  return decodeChunks(
    kept.map(({ whole }) => whole),
    true,
  );
}

/** fast-png misreads interlacing below 8 bits, so it gets each pass as the plain image that it is. */
function decodePasses(
  chunks: readonly Chunk[],
  passes: readonly Pass[],
  scanlines: Uint8Array,
): DecodedPng[] {
  let offset = 0;
  return passes.map((pass) => {
    const header = Uint8Array.from({ length: 13 }, (_, i) => (i === 12 ? 0 : chunks[0].body[i]));
    dataView(header).setUint32(0, pass.width);
    dataView(header).setUint32(4, pass.height);
    const stored = zlibSync(scanlines.subarray(offset, (offset += pass.byteLength)), { level: 0 });
    const end = new Uint8Array(0);
    return decodeChunks(
      [uncheckedChunk('IHDR', header), uncheckedChunk('IDAT', stored), uncheckedChunk('IEND', end)],
      false,
    );
  });
}

function decodeChunks(chunks: readonly Uint8Array[], checkCrc: boolean): DecodedPng {
  try {
    return decode(joinChunks(chunks), { checkCrc });
  } catch (error) {
    throw damaged('PNG', error);
  }
}

function readSamples(
  { data, width, channels, depth }: DecodedPng,
  x: number,
  y: number,
  samples: Uint16Array,
): void {
  if (depth >= 8) {
    for (let c = 0; c < channels; c++) samples[c] = data[(y * width + x) * channels + c];
    return;
  }
  // Smaller samples are packed from the high bit down, and each row starts on a byte.
  const bit = x * depth;
  const byte = data[y * Math.ceil((width * depth) / 8) + (bit >> 3)];
  samples[0] = (byte >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}
