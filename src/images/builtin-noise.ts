import { mixBits } from '../math/hash.js';
import type { Pixels } from './pixels.js';

const SIDE = 128;
/** Of each octave: its cells across the tile, and its weight. */
const OCTAVES = [
  [4, 1],
  [7, 0.6],
  [15, 0.25],
];

const fade = (t: number): number => t * t * t * (t * (6 * t - 15) + 10);

/** Adds gradient noise on a lattice that wraps. */
function addOctave(field: Float64Array, cells: number, weight: number): void {
  const slopes = Float64Array.from(
    { length: 2 * cells * cells },
    (_, i) => (mixBits(i + 977 * cells) >>> 0) / 2 ** 31 - 1,
  );
  const slope = (column: number, row: number, x: number, y: number): number => {
    const at = 2 * ((row % cells) * cells + (column % cells));
    return slopes[at] * (x - column) + slopes[at + 1] * (y - row);
  };
  for (let i = 0; i < field.length; i++) {
    const x = ((i % SIDE) * cells) / SIDE + 0.1 * cells;
    const y = (Math.floor(i / SIDE) * cells) / SIDE + 0.3 * cells;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const s = fade(x - column);
    const t = fade(y - row);
    const top = slope(column, row, x, y) * (1 - s) + slope(column + 1, row, x, y) * s;
    const bottom = slope(column, row + 1, x, y) * (1 - s) + slope(column + 1, row + 1, x, y) * s;
    field[i] += weight * (top + (bottom - top) * t);
  }
}

/** Opaque grey clouds that tile. Every grey is equally common, so a threshold is also the share that lies under it. */
export function paintNoise(): Pixels {
  const field = new Float64Array(SIDE * SIDE);
  for (const [cells, weight] of OCTAVES) addOctave(field, cells, weight);
  const darkestFirst = Uint16Array.from(field.keys()).sort((a, b) => field[a] - field[b]);
  const data = new Uint8Array(4 * field.length).fill(255);
  darkestFirst.forEach((texel, rank) => data.fill((256 * rank) / field.length, 4 * texel, 4 * texel + 3));
  return { width: SIDE, height: SIDE, data };
}
