import type { Blend } from '../batches.js';
import type { Coverage } from './coverage.js';
import { Tint } from './tint.js';

const WHITE = new Tint();

/**
 * Blends one row of a quad, texture × tint × coverage, into the target's row that starts at `rowStart`.
 * All colours are premultiplied, and every mode keeps 0 ≤ colour ≤ alpha ≤ 1.
 */
export function blendRow(
  blend: Blend,
  target: Float32Array,
  rowStart: number,
  colors: Float32Array,
  { red, green, blue, alpha }: Tint,
  { left, right, areas }: Coverage,
): void {
  for (let x = left; x < right; x++) {
    const area = areas[x];
    const a = colors[x * 4 + 3] * alpha * area;
    if (a <= 0) continue;
    const r = colors[x * 4] * red * area;
    const g = colors[x * 4 + 1] * green * area;
    const b = colors[x * 4 + 2] * blue * area;
    const at = rowStart + x * 4;

    switch (blend) {
      case 'alpha':
        target[at] = r + target[at] * (1 - a);
        target[at + 1] = g + target[at + 1] * (1 - a);
        target[at + 2] = b + target[at + 2] * (1 - a);
        target[at + 3] = a + target[at + 3] * (1 - a);
        break;
      case 'add':
        target[at] = saturate(target[at] + r);
        target[at + 1] = saturate(target[at + 1] + g);
        target[at + 2] = saturate(target[at + 2] + b);
        carryLight(target, at);
        break;
      case 'screen':
        target[at] += r * (1 - target[at]);
        target[at + 1] += g * (1 - target[at + 1]);
        target[at + 2] += b * (1 - target[at + 2]);
        carryLight(target, at);
        break;
      case 'multiply': {
        // Where the target is clear there is nothing to darken, and the sprite shows as it is.
        const clear = 1 - target[at + 3];
        target[at] = target[at] * (r + 1 - a) + r * clear;
        target[at + 1] = target[at + 1] * (g + 1 - a) + g * clear;
        target[at + 2] = target[at + 2] * (b + 1 - a) + b * clear;
        target[at + 3] += a * clear;
      }
    }
  }
}

/** As `blendRow`, for a tint that may pass 1. Like an 8-bit target, it clamps before blending and after. */
export function blendBrightRow(
  blend: Blend,
  target: Float32Array,
  rowStart: number,
  colors: Float32Array,
  { red, green, blue, alpha }: Tint,
  coverage: Coverage,
): void {
  const { left, right, areas } = coverage;
  for (let at = left * 4; at < right * 4; at += 4) {
    // As on a GPU, what is held to 1 is the light that the pixel gets, after its coverage.
    const most = 1 / Math.max(areas[at >> 2], 1e-9);
    colors[at] = Math.min(colors[at] * red, most);
    colors[at + 1] = Math.min(colors[at + 1] * green, most);
    colors[at + 2] = Math.min(colors[at + 2] * blue, most);
    colors[at + 3] *= alpha;
  }
  blendRow(blend, target, rowStart, colors, WHITE, coverage);
  for (let at = rowStart + left * 4; at < rowStart + right * 4; at += 4) {
    for (let c = 0; c < 3; c++) target[at + c] = saturate(target[at + c]);
    carryLight(target, at);
  }
}

/** Light hides nothing, so alpha rises only as far as it must to carry the pixel's colour: black stays clear. */
function carryLight(target: Float32Array, at: number): void {
  if (target[at + 3] < 1)
    target[at + 3] = Math.max(target[at], target[at + 1], target[at + 2], target[at + 3]);
}

function saturate(value: number): number {
  return value < 1 ? value : 1;
}
