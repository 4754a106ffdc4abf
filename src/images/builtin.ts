import { flames, puffs, smoke } from './builtin-clouds.js';
import { logo } from './builtin-logo.js';
import type { BuiltinTexture } from './builtin-names.js';
import { disc, flare, glow, paintMask, ring, snowflake, soft } from './builtin-shapes.js';
import type { Pixels } from './pixels.js';

// Painters use only arithmetic and square roots, which every JavaScript engine rounds alike.
const PAINTERS: Record<BuiltinTexture, () => Pixels> = {
  soft: () => paintMask(64, soft),
  square: () => paintMask(1, () => 1),
  smoke: () => paintMask(64, smoke),
  disc: () => paintMask(128, disc),
  beam: () => paintMask(32, (_, y) => soft(0, y)),
  glow: () => paintMask(64, glow),
  flare: () => paintMask(65, flare),
  ring: () => paintMask(96, ring),
  snowflake: () => paintMask(48, snowflake),
  flames,
  puffs,
  logo,
};

const painted = new Map<BuiltinTexture, Pixels>();

/** Painted at first use. Every caller gets the same object. */
export function builtinTexture(name: BuiltinTexture): Pixels {
  let pixels = painted.get(name);
  if (!pixels) painted.set(name, (pixels = PAINTERS[name]()));
  return pixels;
}
