import { bakeFrames, type BakeOptions, type Pixels } from 'iskra/bake';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';

export const preset = (name: string): URL => new URL(`../../presets/${name}.json`, import.meta.url);

export const CLEAR = [0, 0, 0, 0] as const;

/** Seen through a view 2 units high, about the origin. */
export const effectOf = (...emitters: object[]) => ({ version: 1, view: { height: 2 }, emitters });

/** Soft, coloured and moving, and quick to load. */
export const glow = effectOf({ spawn: { rate: 20 }, speed: 1, size: 0.6, color: '#ff8020' });

export async function framesOf(effect: object, options: BakeOptions): Promise<Pixels[]> {
  const frames = [];
  for await (const frame of bakeFrames(effect, { width: 32, height: 32, ...options })) frames.push(frame);
  return frames;
}

/** pngjs also checks each chunk's CRC. */
export const readPng = (bytes: Uint8Array): Pixels => PNG.sync.read(Buffer.from(bytes));

export function readGif(bytes: Uint8Array) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const frames = Array.from({ length: reader.numFrames() }, (_, i) => {
    const data = new Uint8Array(4 * width * height);
    reader.decodeAndBlitFrameRGBA(i, data);
    return { ...reader.frameInfo(i), width, height, data };
  });
  return { frames, loopCount: reader.loopCount() };
}

export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

export const pixelAt = ({ width, data }: Pixels, x: number, y: number): number[] => [
  ...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1)),
];

/** The mean difference of a byte. */
export const difference = (a: Pixels, b: Pixels): number =>
  mean(a.data.map((byte, i) => Math.abs(byte - b.data[i])));

/** The mean of red, green and blue. */
export const light = ({ data }: Pixels): number => mean(data.filter((_, i) => i % 4 < 3));

export function crop(image: Pixels, { x, y, w, h }: { x: number; y: number; w: number; h: number }): Pixels {
  const data = new Uint8Array(4 * w * h);
  for (let row = 0; row < h; row++) {
    const from = 4 * ((y + row) * image.width + x);
    data.set(image.data.subarray(from, from + 4 * w), 4 * w * row);
  }
  return { width: w, height: h, data };
}
