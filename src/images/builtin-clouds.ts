import { paintMask, type Mask } from './builtin-soft.js';
import type { Pixels } from './pixels.js';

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

function billowsAt(x: number, y: number): number {
  return (
    0.62 * noise(2.4 * x + 11.3, 2.4 * y + 5.6) + 0.38 * noise(4.4 * x + 3.3 * y + 27, 4.4 * y - 3.3 * x + 19)
  );
}

const smoke: Mask = (x, y) => {
  const inside = 1 - x * x - y * y;
  if (inside <= 0) return 0;
  const billows = billowsAt(x, y);
  // Noise eats into the puff, most where it is thin, which leaves a lumpy outline inside the rim.
  const density = inside - 0.4 * (1 - billows);
  return density > 0 ? ((density * density) / (density + 0.3)) * (0.7 + 1.2 * billows) : 0;
};

const FRAMES = 4;

/** Four frames in a row: a puff with shaded folds that thins out into wisps. */
function puffs(): Pixels {
  const side = 56;
  const data = new Uint8ClampedArray(FRAMES * side * side * 4).fill(255);
  for (let i = 3; i < data.length; i += 4) data[i] = 0;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const x = (2 * column) / (side - 1) - 1;
      const y = (2 * row) / (side - 1) - 1;
      const inside = 1 - x * x - y * y;
      if (inside <= 0) continue;
      const billows = 0.82 * billowsAt(x, y) + 0.18 * noise(10 * x + 14, 10 * y + 12);
      for (let frame = 0; frame < FRAMES; frame++) {
        const density = inside - (0.5 + 0.24 * frame) * (1 - billows);
        if (density <= 0) break;
        const at = ((row * FRAMES + frame) * side + column) * 4;
        data[at] = data[at + 1] = data[at + 2] = 110 + 215 * billows;
        data[at + 3] = (480 * density * density) / (density + 0.2);
      }
    }
  }
  return { width: FRAMES * side, height: side, data: new Uint8Array(data.buffer) };
}

/** Four tongues of flame in a row, each twice as high as it is wide. */
function flames(): Pixels {
  const [width, height] = [32, 64];
  const data = new Uint8ClampedArray(FRAMES * width * height * 4).fill(255);
  for (let row = 0; row < height; row++) {
    const up = 1 - row / (height - 1);
    const girth = 2 * Math.sqrt(up) * (1 - up) + 0.001;
    for (let frame = 0; frame < FRAMES; frame++) {
      const sway = 1.3 * up * (noise(3 * frame + 1, 4 * up + frame) - 0.5);
      for (let column = 0; column < width; column++) {
        const x = (2 * column) / (width - 1) - 1;
        const across = (x - sway) / girth;
        let heat = 1 - across * across;
        if (heat > 0) heat -= (0.25 + 0.9 * up) * noise(3.5 * across + 5 * frame + 4, 4.5 * up + 3 * frame);
        const alpha = heat > 0 ? ((1.5 * heat * heat) / (heat + 0.25)) * Math.min(1, 4 * up) : 0;
        data[((row * FRAMES + frame) * width + column) * 4 + 3] = 255 * alpha;
      }
    }
  }
  return { width: FRAMES * width, height, data: new Uint8Array(data.buffer) };
}

export const CLOUDS = { smoke: (): Pixels => paintMask(64, smoke), flames, puffs };
