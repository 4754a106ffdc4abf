import { add, floor, min, mul } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import { fract, mix, mod } from '../../ir/library/scalar.js';
import { entryOf } from '../../ir/library/table.js';
import type { Vector } from '../../ir/library/vector.js';
import { finiteOrZero } from '../../modules/drawing/finite.js';
import type { FlipbookFile } from '../../modules/drawing/keys.js';
import type { Keys } from '../../modules/keys.js';
import { frameOf } from './flipbook.js';

/**
 * Frames that differ in shape share one scale, as a sprite's do: one number for `size` is the width of the first.
 * Any other size is left as it is.
 */
export function sizeOfFrame(keys: Keys<FlipbookFile>, size: Vector, age: F32): Vector {
  const { frames = [], blend } = keys.config;
  if (
    size.length > 1 ||
    frames.every(([, , width, height]) => width * frames[0][3] === height * frames[0][2])
  )
    return size;
  const count = frames.length;
  const frame = frameOf(keys, count, age);
  return [2, 3].map((side) => {
    const shares = Float32Array.from(frames, (rect) => rect[side] / (frames[0][2] || 1));
    const share = entryOf(shares, min(floor(frame), count - 1));
    const next = (): F32 => entryOf(shares, mod(add(floor(frame), 1), count));
    return finiteOrZero(mul(size[0], blend ? mix(share, next(), fract(frame)) : share));
  });
}
