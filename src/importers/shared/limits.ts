// What converters hold an effect to, and a file that they read.
import { figure } from '../../messages/wording.js';
import type { Conversion } from '../conversion.js';

/** An emitter takes about 150 lines, values or tags. Each costs a parser hundreds of bytes. */
export const MAX_PARTS = 200_000;

/** Refuses a text in which the global pattern `start` finds too many parts, before any is built. */
export function checkParts(
  text: string,
  start: RegExp,
  plural: string,
  conversion: Conversion,
  most = MAX_PARTS,
): void {
  for (let count = 1; start.test(text); count++) {
    if (count <= most) continue;
    const message = `the file has more ${plural} than the limit of ${figure(most)}`;
    conversion.refuse('', message, start.lastIndex - 1);
  }
}

/** In seconds. */
export const MAX_PREWARM = 600;

/** A particle has children at this many of its collisions. Each one costs every parent some state. */
export const MAX_BOUNCES = 8;
export const BOUNCES_LOST = `only a particle's first ${MAX_BOUNCES} collisions start it`;

/** Whether a particle that keeps this share of its speed is still seen to bounce after those. */
export const bouncesOn = (share: number): boolean => share ** MAX_BOUNCES > 0.1;
