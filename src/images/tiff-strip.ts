// Each of these fills `out` from one strip, writes nothing past it, and gives the count of bytes that it wrote.
import { unpack } from './unpack.js';

type StripReader = (strip: Uint8Array, out: Uint8Array, fullLength: number) => number;

const copy = (strip: Uint8Array, out: Uint8Array): number => {
  out.set(strip.subarray(0, out.length));
  return strip.length;
};

/** The last strip may be padded to the full length of the others. */
const inflate: StripReader = (strip, out, fullLength) => copy(unpack(strip, fullLength), out);

const unpackBits: StripReader = (strip, out) => {
  let to = 0;
  for (let from = 0; from < strip.length && to < out.length;) {
    const code = strip[from++];
    if (code < 128) to += copy(strip.subarray(from, (from += code + 1)), out.subarray(to));
    else if (code > 128) out.fill(strip[from++], to, (to += 257 - code));
  }
  return to;
};

const CLEAR = 256;
const END = 257;

const expandLzw: StripReader = (strip, out) => {
  // Where in `out` the string of each code since the last CLEAR began. An entry is one string and the next byte.
  const starts: number[] = [];
  let [to, bits, held] = [0, 0, 0];
  for (const byte of strip) {
    bits = (bits << 8) | byte;
    held += 8;
    // TIFF widens its codes one entry early.
    const width = Math.min(12, 32 - Math.clz32(END + 1 + starts.length));
    if (held < width) continue;
    held -= width;
    const code = (bits >>> held) & ((1 << width) - 1);
    const entry = code - END - 1;
    if (code === END || to >= out.length || entry >= starts.length) break;
    starts.push(to);
    if (code === CLEAR) starts.length = 0;
    else if (code < CLEAR) out[to++] = code;
    else for (let from = starts[entry]; from <= starts[entry + 1];) out[to++] = out[from++];
  }
  return to;
};

/** By the value of the Compression tag. */
export const STRIP_READERS: Readonly<Record<number, StripReader | undefined>> = {
  1: copy,
  5: expandLzw,
  8: inflate,
  32773: unpackBits,
  32946: inflate,
};
