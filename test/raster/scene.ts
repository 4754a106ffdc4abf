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

/** A column of vectors. */
export const vectors = (...rows: number[][]) => ({
  x: Float32Array.from(rows, ([x]) => x),
  y: Float32Array.from(rows, ([, y]) => y),
  z: Float32Array.from(rows, ([, , z]) => z ?? 0),
});

/** At z = 8, looking down -z through 90°: in the plane z = 0 it shows what `draw` does. Near plane 1, far 101. */
export const PERSPECTIVE = {
  view: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -8, 1],
  projection: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.02, -1, 0, 0, -2.02, 0],
};

/** Left, top, right and bottom of the pixels that are not black, as edges. */
export function bounds(picture: Pixels): number[] {
  const { width, height } = picture;
  const lit = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]).filter(
    ([x, y]) => pixel(picture, x, y).slice(0, 3).some(Boolean),
  );
  const [xs, ys] = [lit.map(([x]) => x), lit.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
}
