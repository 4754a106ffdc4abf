import { concat } from '../../images/bytes.js';
import type { Background } from '../../raster/raster.js';
import type { Pixels } from '../../runtime/sprites.js';
import { gifenc } from './gif-library.js';

/** Red, green and blue of each entry. Entry 0 is exactly the background, or else stands for a clear pixel. */
export type Palette = readonly (readonly number[])[];

const MOST_SAMPLES = 16_384;

export const isOpaque = (background: Background): boolean => background[3] === 1;

const bytesOf = (background: Background): number[] => background.slice(0, 3).map((c) => Math.round(c * 255));

/** Some pixels of a picture, as RGBA. The background has its entry anyway, and would only crowd out the rest. */
export function sampleColors({ data }: Pixels, background: Background): Uint8Array {
  const [red, green, blue] = isOpaque(background) ? bytesOf(background) : [];
  const shows = (at: number): boolean =>
    data[at + 3] > 0 && (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue);
  let showing = 0;
  for (let at = 0; at < data.length; at += 4) if (shows(at)) showing++;

  const stride = Math.ceil(showing / MOST_SAMPLES);
  const sample = new Uint8Array(showing && 4 * Math.ceil(showing / stride));
  for (let at = 0, seen = 0, to = 0; at < data.length; at += 4) {
    if (shows(at) && seen++ % stride === 0) for (let c = 0; c < 4; c++) sample[to++] = data[at + c];
  }
  return sample;
}

/** With these in a palette, dithering comes near any colour, even one of a flash that no sample caught. */
const CORNERS = Array.from({ length: 8 }, (_, corner) => [1, 2, 4].map((bit) => (corner & bit ? 255 : 0)));

/** gifenc tells only 32 levels apart, too few for the dark rim of a glow. So it is shown the dark ones spread out. */
const LIFT = 0.7;
const raise = (byte: number, power: number): number => Math.round(255 * (byte / 255) ** power);
const LIFTED = Uint8Array.from({ length: 256 }, (_, byte) => raise(byte, LIFT));

export function choosePalette(samples: Uint8Array[], background: Background): Palette {
  const rgba = concat(samples).map((byte) => LIFTED[byte]);
  const found = rgba.length > 0 ? gifenc.quantize(rgba, 255 - CORNERS.length) : [];
  return [
    bytesOf(background),
    ...CORNERS,
    ...found.map((color) => color.map((byte) => raise(byte, 1 / LIFT))),
  ];
}
