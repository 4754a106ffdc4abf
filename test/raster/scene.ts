import { rasterize, type Pixels, type RasterizeOptions, type SpriteBatch } from 'iskra/raster';
import { expect } from 'vitest';

export interface Sprite {
  x?: number;
  y?: number;
  z?: number;
  width?: number;
  /** The width, by default. */
  height?: number;
  rotation?: number;
  color?: number[];
}

export function texture(width: number, texels: number[][]): Pixels {
  return { width, height: texels.length / width, data: Uint8Array.from(texels.flat()) };
}

export const WHITE = [255, 255, 255, 255];

export function batch(sprites: Sprite[], options: Partial<SpriteBatch> = {}): SpriteBatch {
  const column = (read: (sprite: Sprite) => number) => Float32Array.from(sprites, read);
  return {
    emitter: 'test',
    texture: texture(1, [WHITE]),
    blend: 'alpha',
    sizeUnit: 'world',
    sort: 'none',
    count: sprites.length,
    x: column(({ x }) => x ?? 0),
    y: column(({ y }) => y ?? 0),
    z: column(({ z }) => z ?? 0),
    width: column(({ width }) => width ?? 8),
    height: column(({ width, height }) => height ?? width ?? 8),
    rotation: column(({ rotation }) => rotation ?? 0),
    color: Uint8Array.from(sprites.flatMap(({ color }) => color ?? WHITE)),
    ...options,
  };
}

/** A picture of 16 x 16 pixels, one to a world unit, with the origin in its middle. */
export function draw(batches: SpriteBatch[], options: Partial<RasterizeOptions> = {}): Pixels {
  return rasterize(batches, { width: 16, height: 16, view: { center: [0, 0], height: 16 }, ...options });
}

export function pixel({ width, data }: Pixels, x = 8, y = 8): number[] {
  return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
}

/** The sum of the red channel, in white pixels. */
export function light({ data }: Pixels): number {
  return [...data].reduce((sum, byte, i) => (i % 4 === 0 ? sum + byte : sum), 0) / 255;
}

export function expectNear(got: ArrayLike<number>, wanted: number[], tolerance = 1): void {
  expect(
    Array.from(got, (value, i) => (Math.abs(value - wanted[i]) <= tolerance ? wanted[i] : value)),
  ).toEqual(wanted);
}
