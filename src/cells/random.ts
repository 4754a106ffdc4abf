import { GOLDEN, mixBits } from '../math/hash.js';

// Like the hash itself, these numbers are part of the effect file's version.

/** What a particle draws at each level. */
export const DRAW = { sequence: 0, shift: 1, rise: 2, side: 3 } as const;
const DRAWS_PER_LEVEL = 4;

/** What branches off the key of an emitter, and off that of a source. */
export const BRANCH = { own: 0, carried: 1, emitted: 2, births: 3, crossings: 4 } as const;

/** The key of a parent key's `number`th child. It is signed, so that V8 keeps it unboxed. */
export function subkey(key: number, number: number): number {
  return mixBits((key + Math.imul(number + 1, GOLDEN)) | 0) | 0;
}

/** The faces of the die. A roll is a whole number, since V8 boxes a fraction that a call returns. */
export const FACES = 2 ** 24;

/** Uniform from 0 to `FACES - 1`. */
export function rollDie(key: number, number: number): number {
  return subkey(key, number) >>> 8;
}

export function draw(key: number, level: number, what: number): number {
  return rollDie(key, level * DRAWS_PER_LEVEL + what);
}
