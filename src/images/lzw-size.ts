const CLEAR = 256;
const END = 257;
const CODES = 4096;

/** How many bytes a strip of TIFF's LZW unpacks to, found without unpacking it. */
export function lzwSize(strip: Uint8Array): number {
  const lengths = new Uint16Array(CODES).fill(1);
  let [total, previous, next, bits, held] = [0, 0, END + 1, 0, 0];
  for (const byte of strip) {
    bits = (bits << 8) | byte;
    held += 8;
    // TIFF widens its codes one entry early.
    const width = Math.min(12, 32 - Math.clz32(next + 1));
    if (held < width) continue;
    held -= width;
    const code = (bits >>> held) & ((1 << width) - 1);
    if (code === END) break;
    if (code === CLEAR) {
      [previous, next] = [0, END + 1];
      continue;
    }
    if (previous && next < CODES) lengths[next++] = previous + 1;
    previous = code < next ? lengths[code] : previous + 1;
    total += previous;
  }
  return total;
}
