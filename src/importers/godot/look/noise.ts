import { clamp } from '../../../math/clamp.js';
import type { Item } from '../scene/item.js';

const CELLULAR = 2;
const [NO_FRACTAL, RIDGED] = [0, 2];
const MAX_OCTAVES = 6;

function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

type Lattice = (column: number, row: number, channel: number) => number;

function gradientNoise(x: number, y: number, lattice: Lattice): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const ease = (u: number): number => u ** 3 * (10 + u * (6 * u - 15));
  const slope = (i: number, j: number): number =>
    (2 * lattice(i, j, 0) - 1) * (x - i) + (2 * lattice(i, j, 1) - 1) * (y - j);
  const across = (j: number): number =>
    slope(column, j) + (slope(column + 1, j) - slope(column, j)) * ease(x - column);
  const top = across(row);
  return 2 * (top + (across(row + 1) - top) * ease(y - row));
}

function cellNoise(x: number, y: number, lattice: Lattice): number {
  let nearest = Infinity;
  for (let i = Math.floor(x) - 1; i <= x + 1; i++)
    for (let j = Math.floor(y) - 1; j <= y + 1; j++)
      nearest = Math.min(nearest, (i + lattice(i, j, 0) - x) ** 2 + (j + lattice(i, j, 1) - y) ** 2);
  return 2 * Math.sqrt(nearest) - 1;
}

/**
 * A noise with the grain and the octaves of a `FastNoiseLite` or an `OpenSimplexNoise`, but a pattern of its own.
 * It takes a place in 0..1 on a texture of `size` pixels, and tiles.
 */
export function noiseLike(noise: Item, size: readonly number[]): (u: number, v: number) => number {
  const isOld = noise.type === 'OpenSimplexNoise';
  const frequency = isOld ? 1 / noise.number('period', 64) : noise.number('frequency', 0.01);
  const fractal = noise.number('fractal_type', 1);
  const count =
    fractal === NO_FRACTAL ? 1 : isOld ? noise.number('octaves', 3) : noise.number('fractal_octaves', 5);
  const gain = noise.number(isOld ? 'persistence' : 'fractal_gain', 0.5);
  const lacunarity = noise.number(isOld ? 'lacunarity' : 'fractal_lacunarity', 2);
  const kind = noise.number('noise_type', 1) === CELLULAR ? cellNoise : gradientNoise;
  const seed = noise.number('seed');
  const octaves = Array.from({ length: clamp(count, 1, MAX_OCTAVES) }, (_, octave) => {
    const cells = (side: number): number => Math.round(side * frequency * lacunarity ** octave) || 1;
    const [across, down] = size.map((side) => Math.min(Math.max(cells(side), 1), side));
    const lattice: Lattice = (i, j, channel) =>
      hash((i + across) % across, (j + down) % down, seed + 2 * octave + channel);
    return { across, down, lattice, weight: gain ** octave };
  });
  return (u, v) =>
    octaves.reduce((total, { across, down, lattice, weight }) => {
      const value = kind(u * across, v * down, lattice);
      return total + weight * (fractal === RIDGED ? 1 - 2 * Math.abs(value) : value);
    }, 0);
}
