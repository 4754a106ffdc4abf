import { paintMask, soft, type Mask } from './builtin-soft.js';
import type { Pixels } from './pixels.js';

/** The edge fades over one texel, of which 63.5 make the radius. */
const disc: Mask = (x, y) => (1 - Math.sqrt(x * x + y * y)) * 63.5 + 0.5;

/** Falls with the square of the distance, as light does. */
const glow: Mask = (x, y) => (1.1 * soft(x, y)) / (1 + 14 * (x * x + y * y));

const flare: Mask = (x, y) => {
  const rays = 1 / (1 + 900 * x * x) + 1 / (1 + 900 * y * y);
  return soft(x, y) * (0.9 * rays + 1 / (1 + 50 * (x * x + y * y)));
};

/** A shock wave: a sharp front, and a wake that fades inwards. */
const ring: Mask = (x, y) => {
  const behind = 0.9 - Math.sqrt(x * x + y * y);
  return behind < 0 ? soft(behind * 11, 0) : soft(behind * 1.6, 0) / (1 + 220 * behind * behind);
};

export const SHAPES = {
  disc: (): Pixels => paintMask(128, disc),
  beam: (): Pixels => paintMask(32, (_, y) => soft(0, y)),
  glow: (): Pixels => paintMask(64, glow),
  flare: (): Pixels => paintMask(65, flare),
  ring: (): Pixels => paintMask(96, ring),
};
