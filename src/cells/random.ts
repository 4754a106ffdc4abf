import { GOLDEN, mixBits } from '../math/hash.js';

// Like the hash itself, these numbers are part of the effect file's version.

/** The random numbers that a particle draws at each level. */
export const DRAW = { sequence: 0, shift: 1, rise: 2, side: 3 } as const;
const DRAWS_PER_LEVEL = 4;

/** The random streams that are derived from an emitter's key, and from a source's. */
export const BRANCH = { own: 0, carried: 1, emitted: 2, births: 3, crossings: 4 } as const;

/** The key of a parent key's `number`th child. It is signed, so that V8 keeps it unboxed. */
export function subkey(key: number, number: number): number {
  return mixBits((key + Math.imul(number + 1, GOLDEN)) | 0) | 0;
}

/** The range of a random number. It is an integer, since V8 boxes a fraction that a call returns. */
export const RANDOM_RANGE = 2 ** 24;

/** Uniform from 0 to `RANDOM_RANGE - 1`. */
export function randomInteger(key: number, number: number): number {
  return subkey(key, number) >>> 8;
}

export function draw(key: number, level: number, what: number): number {
  return randomInteger(key, level * DRAWS_PER_LEVEL + what);
}
