import { decode, type DecodedPng } from 'fast-png';
import { zlibSync } from 'fflate';
import { dataView } from './bytes.js';
import { damaged } from './errors.js';
import type { Pixels } from './pixels.js';
import { pngColorWriter } from './png-color.js';
import { inflateScanlines, joinChunks, readChunks, readHeader } from './png-file.js';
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
  const length = passes.reduce((sum, pass) => sum + pass.byteLength, 0);
  const scanlines = inflateScanlines(chunks, length);

  const { width, height, channels } = header;
  const data = new Uint8Array(width * height * 4);
  const samples = new Uint16Array(channels);
  let offset = 0;
  for (const pass of passes) {
    const image = decodePass(chunks[0], pass, scanlines.subarray(offset, (offset += pass.byteLength)));
    for (let y = 0; y < pass.height; y++) {
      const row = (pass.top + y * pass.stepY) * width + pass.left;
      for (let x = 0; x < pass.width; x++) {
        readSamples(image, x, y, samples);
        write(samples, data, (row + x * pass.stepX) * 4);
      }
    }
  }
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

/**
 * Hands fast-png one pass as a plain image of its own. Given a whole file, it inflates without a bound,
 * pads short data with zeros, misreads interlacing below 8 bits and refuses a colour key on a tiny image.
 */
function decodePass(fileHeader: Chunk, pass: Pass, scanlines: Uint8Array): DecodedPng {
  const header = new Uint8Array(13);
  dataView(header).setUint32(0, pass.width);
  dataView(header).setUint32(4, pass.height);
  header.set(fileHeader.body.subarray(8, 12), 8);
  const file = joinChunks([
    { type: 'IHDR', body: header },
    { type: 'IDAT', body: zlibSync(scanlines, { level: 0 }) },
    { type: 'IEND', body: new Uint8Array(0) },
  ]);
  try {
    return decode(file);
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
