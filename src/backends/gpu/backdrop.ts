// `multiply` on a target that may be clear. No one set of blend factors does that, but over white it is the plain
// product. So white is laid behind the whole target before such drawings, and taken away after them.
import type { Drawing } from './device.js';

/**
 * Each covers the target with opaque white. `lay` adds 1 − alpha to its colour, and `lift` subtracts that. `clamp`
 * holds its alpha to 1, which light may have passed in a float target.
 */
export const BACKDROP_PASSES = ['clamp', 'lay', 'lift'] as const;
export type BackdropPass = (typeof BACKDROP_PASSES)[number];

/** Emitters that interleave by depth may take turns thousands of times. After this many, the white stays to the end. */
const MOST_LIFTS = 8;

/** Draws all the drawings in order, those that multiply on white. */
export function drawOnWhite(
  drawings: readonly Drawing[],
  draw: (drawing: Drawing) => void,
  cover: (pass: BackdropPass) => void,
  mayBeFloat: boolean,
): void {
  let isLaid = false;
  let lifts = 0;
  for (const drawing of drawings) {
    const multiplies = !!(drawing.program as { backdrop?: unknown }).backdrop;
    if (multiplies && !isLaid) {
      if (mayBeFloat) cover('clamp');
      cover('lay');
      isLaid = true;
    } else if (!multiplies && isLaid && lifts++ < MOST_LIFTS) {
      cover('lift');
      isLaid = false;
    }
    draw(drawing);
  }
  if (isLaid) cover('lift');
}
