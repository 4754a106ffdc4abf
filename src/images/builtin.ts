import type { BuiltinTexture } from './builtin-names.js';
import type { Pixels } from './pixels.js';

interface Shape {
  readonly side: number;
  /** Opacity, clamped to 0..1. x runs right and y down, each from -1 to 1 between the outermost texels. */
  readonly alpha: (x: number, y: number) => number;
}

// Only arithmetic and square roots, which every JavaScript engine rounds alike.
const SHAPES: Record<BuiltinTexture, Shape> = {
  soft: { side: 64, alpha: falloff },
  square: { side: 1, alpha: () => 1 },
  smoke: { side: 64, alpha: smoke },
  // The edge fades over one texel, of which 63.5 make the radius.
  disc: { side: 128, alpha: (x, y) => (1 - Math.sqrt(x * x + y * y)) * 63.5 + 0.5 },
  beam: { side: 32, alpha: (_, y) => falloff(0, y) },
};

const painted = new Map<BuiltinTexture, Pixels>();

/** A white square with the shape in its alpha. Every caller gets the same object. */
export function builtinTexture(name: BuiltinTexture): Pixels {
  let pixels = painted.get(name);
  if (!pixels) painted.set(name, (pixels = paint(SHAPES[name])));
  return pixels;
}

function paint({ side, alpha }: Shape): Pixels {
  const data = new Uint8ClampedArray(side * side * 4).fill(255);
  const step = 2 / Math.max(1, side - 1);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) data[(y * side + x) * 4 + 3] = 255 * alpha(x * step - 1, y * step - 1);
  }
  return { width: side, height: side, data: new Uint8Array(data.buffer) };
}

/** Flat at the middle and at the rim, so neither shows as a point or a ring where sprites pile up. */
function falloff(x: number, y: number): number {
  const inside = Math.max(0, 1 - x * x - y * y);
  return inside * inside;
}

function smoke(x: number, y: number): number {
  const inside = 1 - x * x - y * y;
  if (inside <= 0) return 0;
  const billows =
    0.62 * noise(2.4 * x + 11.3, 2.4 * y + 5.6) +
    0.38 * noise(4.4 * x + 3.3 * y + 27, 4.4 * y - 3.3 * x + 19);
  // Noise eats into the puff, most where it is thin, which leaves a lumpy outline inside the rim.
  const density = inside - 0.4 * (1 - billows);
  return density > 0 ? ((density * density) / (density + 0.3)) * (0.7 + 1.2 * billows) : 0;
}

/** Random values in 0..1 on a 16 x 16 grid. A table is quicker than a hash in code that runs once, cold. */
const LATTICE = Float32Array.from({ length: 256 }, (_, i) => {
  const mixed = Math.imul(i + 7, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) / 0xffff;
});

/** Value noise in 0..1, for positive x and y. */
function noise(x: number, y: number): number {
  const column = x | 0;
  const row = y | 0;
  let s = x - column;
  let t = y - row;
  s *= s * (3 - 2 * s);
  t *= t * (3 - 2 * t);
  const at = row * 16 + column;
  const top = LATTICE[at & 255] * (1 - s) + LATTICE[(at + 1) & 255] * s;
  const bottom = LATTICE[(at + 16) & 255] * (1 - s) + LATTICE[(at + 17) & 255] * s;
  return top + (bottom - top) * t;
}
