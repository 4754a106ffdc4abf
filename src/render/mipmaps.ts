import type { Pixels } from './batches.js';

/** Premultiplied RGBA, so that clear texels lend no colour. */
export interface Level {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Left, top, right and bottom, in texels. */
export type Box = readonly number[];

/** Fills level `number` from the one before it. */
export type Halver = (fine: Level, coarse: Level, number: number) => void;

/** A box filter by area, so that an odd side loses no texel, and the light stays the same and where it was. */
export function shrink(fine: Level, from: Box, coarse: Level, to: Box): void {
  const [across, down] = [0, 1].map((axis) => (from[axis + 2] - from[axis]) / (to[axis + 2] - to[axis]));
  const { data, width } = fine;
  // A clamped array rounds by itself, and to even, which adds no light from level to level.
  const out = coarse.data;
  for (let y = to[1]; y < to[3]; y++) {
    const top = from[1] + (y - to[1]) * down;
    const bottom = Math.min(top + down, from[3]);
    for (let x = to[0], at = (y * coarse.width + x) * 4; x < to[2]; x++) {
      const left = from[0] + (x - to[0]) * across;
      const right = Math.min(left + across, from[2]);
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let row = top | 0; row < bottom; row++) {
        const share = (Math.min(row + 1, bottom) - Math.max(row, top)) / (across * down);
        for (let column = left | 0, i = (row * width + column) * 4; column < right; column++) {
          const weight = share * (Math.min(column + 1, right) - Math.max(column, left));
          red += weight * data[i++];
          green += weight * data[i++];
          blue += weight * data[i++];
          alpha += weight * data[i++];
        }
      }
      out[at++] = red;
      out[at++] = green;
      out[at++] = blue;
      out[at++] = alpha;
    }
  }
}

export const halveWhole: Halver = (fine, coarse) =>
  shrink(fine, [0, 0, fine.width, fine.height], coarse, [0, 0, coarse.width, coarse.height]);

/** The image at full size, then halved down to one texel if there is a `halve`. */
export function mipmapsOf(pixels: Pixels, halve: Halver | undefined): Level[] {
  const levels: Level[] = [];
  const { data, premultiplied } = pixels;
  let { width, height } = pixels;
  const first = new Uint8ClampedArray(data.length);
  for (let i = 0; i < data.length; i++)
    first[i] = premultiplied ? premultiplied[i] : (i & 3) < 3 ? (data[i] * data[i | 3]) / 255 : data[i];
  levels.push({ width, height, data: first });
  for (let number = 1; halve && width * height > 1; number++) {
    [width, height] = [width >> 1 || 1, height >> 1 || 1];
    levels.push({ width, height, data: new Uint8ClampedArray(width * height * 4) });
    halve(levels[number - 1], levels[number], number);
  }
  return levels;
}
