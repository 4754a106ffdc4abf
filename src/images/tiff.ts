// Baseline TIFF 6.0 for a page, as browsers have no decoder for what Particle Designer embeds. Node uses libtiff.
import { dataView } from './bytes.js';
import { damaged, truncated } from './errors.js';
import { checkSize, type Pixels } from './pixels.js';
import { STRIP_READERS } from './tiff-strip.js';

const TAGS = {
  width: 256,
  height: 257,
  bitsPerSample: 258,
  compression: 259,
  photometric: 262,
  stripOffsets: 273,
  orientation: 274,
  samplesPerPixel: 277,
  rowsPerStrip: 278,
  stripByteCounts: 279,
  planar: 284,
  predictor: 317,
  colorMap: 320,
  tileWidth: 322,
  extraSamples: 338,
  sampleFormat: 339,
};
const [WHITE_IS_ZERO, RGB, PALETTE] = [0, 2, 3];
const PREMULTIPLIED = 1;
const DIFFERENCES = 2;

/** The values of a tag of the first page; none if it is absent. */
function readTag(bytes: Uint8Array, name: keyof typeof TAGS): number[] {
  const [view, isLittle] = [dataView(bytes), bytes[0] === 0x49];
  const read = (at: number, size: number): number => {
    if (at + size > bytes.length) throw truncated('TIFF');
    return size === 4 ? view.getUint32(at, isLittle) : size === 2 ? view.getUint16(at, isLittle) : bytes[at];
  };
  const directory = read(4, 4);
  for (let i = 0, entry = directory + 2; i < read(directory, 2); i++, entry += 12) {
    if (read(entry, 2) !== TAGS[name]) continue;
    const [size, length] = [{ 3: 2, 4: 4 }[read(entry + 2, 2)] ?? 1, read(entry + 4, 4)];
    if (size * length > bytes.length) throw truncated('TIFF');
    const start = size * length > 4 ? read(entry + 8, 4) : entry + 8;
    return Array.from({ length }, (_, n) => read(start + n * size, size));
  }
  return [];
}

function readRows(bytes: Uint8Array, rowBytes: number, height: number): Uint8Array {
  const readStrip = STRIP_READERS[readTag(bytes, 'compression')[0] ?? 1];
  if (!readStrip) throw new Error('a page reads TIFF only uncompressed, or with LZW, Deflate or PackBits');
  const [offsets, counts] = [readTag(bytes, 'stripOffsets'), readTag(bytes, 'stripByteCounts')];
  const stripBytes = rowBytes * (readTag(bytes, 'rowsPerStrip')[0] || height);
  const rows = new Uint8Array(rowBytes * height);
  for (let i = 0; i * stripBytes < rows.length; i++) {
    if (i >= offsets.length) throw damaged('TIFF', 'it does not say where its strips are');
    const strip = bytes.subarray(offsets[i], offsets[i] + (counts[i] ?? stripBytes));
    const out = rows.subarray(i * stripBytes, (i + 1) * stripBytes);
    let length;
    try {
      length = readStrip(strip, out, Math.min(stripBytes, rows.length + 2 ** 20));
    } catch (error) {
      throw damaged('TIFF', error);
    }
    if (length < out.length) throw truncated('TIFF');
  }
  return rows;
}

export function decodeTiff(bytes: Uint8Array): Pixels {
  const tag = (name: keyof typeof TAGS, usual = 1): number => readTag(bytes, name)[0] ?? usual;
  const [width, height] = [tag('width', 0), tag('height', 0)];
  checkSize('TIFF', width, height);
  const [bits, stride, photometric] = [tag('bitsPerSample'), tag('samplesPerPixel'), tag('photometric')];
  const colors = photometric === RGB ? 3 : 1;
  const isBaseline =
    [1, 2, 4, 8, 16].includes(bits) &&
    photometric <= PALETTE &&
    [colors, colors + 1].includes(stride) &&
    (stride === 1 || tag('planar') === 1) &&
    [tag('tileWidth'), tag('orientation'), tag('sampleFormat')].every((value) => value === 1);
  if (!isBaseline) throw new Error('a page reads only upright TIFF in strips of grey, palette or RGB pixels');
  const palette = photometric === PALETTE ? readTag(bytes, 'colorMap') : undefined;
  if (palette && palette.length !== 3 << bits)
    throw damaged('TIFF', 'its palette is missing, or of the wrong size');

  const rowBytes = Math.ceil((width * stride * bits) / 8);
  const rows = dataView(readRows(bytes, rowBytes, height));
  const full = 2 ** bits - 1;
  const sampleAt = (y: number, bit: number): number => {
    const at = y * rowBytes + (bit >> 3);
    return bits === 16 ? rows.getUint16(at, bytes[0] === 0x49) : rows.getUint8(at) >> (8 - bits - (bit & 7));
  };
  const [isPremultiplied, hasDifferences] = [
    tag('extraSamples', 0) === PREMULTIPLIED,
    tag('predictor') === DIFFERENCES,
  ];
  const data = new Uint8ClampedArray(4 * width * height);
  const samples = new Uint16Array(stride);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      for (let s = 0; s < stride; s++)
        samples[s] =
          (sampleAt(y, (x * stride + s) * bits) + (hasDifferences && x > 0 ? samples[s] : 0)) & full;
      const alpha = stride > colors ? samples[colors] : full;
      const white = isPremultiplied ? alpha || Infinity : full;
      for (let c = 0; c < 3; c++) {
        const sample = photometric === WHITE_IS_ZERO ? full - samples[0] : samples[c % colors];
        data[to + c] = palette ? palette[(c << bits) + sample] / 257 : (255 * sample) / white;
      }
      data[to + 3] = (255 * alpha) / full;
    }
  }
  return { width, height, data };
}
