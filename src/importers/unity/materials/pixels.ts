// What Unity's importer and renderer do to a texture's pixels.
import type { Pixels } from '../../../images/pixels.js';

export function withTexels(pixels: Pixels, change: (texel: Uint8ClampedArray) => void): Pixels {
  const data = new Uint8ClampedArray(pixels.data);
  for (let i = 0; i < data.length; i += 4) change(data.subarray(i, i + 4));
  return { width: pixels.width, height: pixels.height, data };
}

/** A quarter turn clockwise, which brings the left edge to the top. */
export function turned({ width, height, data }: Pixels): Pixels {
  const [from, to] = [new Uint32Array(new Uint8Array(data).buffer), new Uint32Array(width * height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) to[x * height + height - 1 - y] = from[y * width + x];
  }
  return { width: height, height: width, data: new Uint8Array(to.buffer) };
}
