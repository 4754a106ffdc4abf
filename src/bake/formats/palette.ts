import * as library from 'gifenc';
import { concat } from '../../images/bytes.js';
import type { Background } from '../../render/raster/raster.js';
import type { Pixels } from '../../render/batches.js';

type Library = Pick<typeof library, 'GIFEncoder' | 'quantize'>;

/** A bundler takes gifenc's ES module. Node takes its CommonJS one, and finds the names only under `default`. */
export const gifenc: Library = 'quantize' in library ? library : (library as { default: Library }).default;

/** Red, green and blue of each entry. */
export type Palette = readonly (readonly number[])[];

/** The colours that all frames of a clip share. */
export interface ClipColors {
  /** Entry 0 is exactly the background, or else stands for a clear pixel. */
  readonly palette: Palette;
  /** A bit for each bin that has a colour of the frames from which the palette was chosen. */
  readonly seen: Uint8Array;
}

export interface ColorSample {
  readonly rgba: Uint8Array;
  readonly seen: Uint8Array;
}

export const ENTRIES = 256;
/** Entries that are left for the colours of single frames. */
const SPARE = 24;
const MOST_SAMPLES = 16_384;

/** Colours that agree in their top six bits share a bin. */
export const BINS = 1 << 18;
export const binOf = (r: number, g: number, b: number): number =>
  ((r >> 2) << 12) | ((g >> 2) << 6) | (b >> 2);

export const isOpaque = (background: Background): boolean => background[3] === 1;

const bytesOf = (background: Background): number[] => background.slice(0, 3).map((c) => Math.round(c * 255));

/** An even share of these pixels of a picture, as RGBA. */
export function samplePixels({ data }: Pixels, pixels: readonly number[]): Uint8Array {
  const stride = Math.ceil(pixels.length / MOST_SAMPLES);
  const rgba = new Uint8Array(pixels.length && 4 * Math.ceil(pixels.length / stride));
  for (let to = 0; to < rgba.length; to++) rgba[to] = data[4 * pixels[(to >> 2) * stride] + (to & 3)];
  return rgba;
}

/** The background has its entry anyway, and would only crowd out the rest. */
export function sampleColors(picture: Pixels, background: Background): ColorSample {
  const { data } = picture;
  const [red, green, blue] = isOpaque(background) ? bytesOf(background) : [];
  const showing: number[] = [];
  const seen = new Uint8Array(BINS / 8);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0 || (data[at] === red && data[at + 1] === green && data[at + 2] === blue)) continue;
    showing.push(at / 4);
    const bin = binOf(data[at], data[at + 1], data[at + 2]);
    seen[bin >> 3] |= 1 << (bin & 7);
  }
  return { rgba: samplePixels(picture, showing), seen };
}

/**
 * gifenc tells only 32 levels apart, too few for the dark rim of a glow. So dark colours are spread out by this gamma
 * first.
 */
const LIFT = 0.7;
const raise = (byte: number, power: number): number => Math.round(255 * (byte / 255) ** power);
const LIFTED = Uint8Array.from({ length: 256 }, (_, byte) => raise(byte, LIFT));

/** At most `count` colours for these pixels. A flat colour is there exactly, and so are all if they fit. */
export function chooseColors(rgba: Uint8Array, count: number): Palette {
  const uses = new Map<number, number>();
  for (let at = 0; at < rgba.length; at += 4) {
    const rgb = (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
    uses.set(rgb, (uses.get(rgb) ?? 0) + 1);
  }
  const allFit = uses.size <= count;
  // These take at most a quarter of the entries.
  const isFlat = (used: number): boolean => used * count >= rgba.length;
  const exact = [...uses]
    .filter(([, used]) => allFit || isFlat(used))
    .map(([rgb]) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
  if (allFit) return exact;
  const found = gifenc.quantize(
    rgba.map((byte) => LIFTED[byte]),
    count - exact.length,
  );
  return [...exact, ...found.map((color) => color.map((byte) => raise(byte, 1 / LIFT)))];
}

export function chooseClipColors(samples: ColorSample[], background: Background): ClipColors {
  const colors = chooseColors(concat(samples.map(({ rgba }) => rgba)), ENTRIES - SPARE - 1);
  return {
    palette: [bytesOf(background), ...colors],
    seen: new Uint8Array(BINS / 8).map((_, at) => samples.reduce((bits, { seen }) => bits | seen[at], 0)),
  };
}
