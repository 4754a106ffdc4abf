import type { Blend } from './batches.js';

/** By WebGPU's names. */
export type BlendFactor = 'zero' | 'one' | 'dst' | 'one-minus-src' | 'one-minus-src-alpha';

/**
 * For premultiplied colour: the source's factor, and the target's for colour and for alpha. The source's alpha is
 * added whole. `multiply` takes the target as lying on white: 1 − alpha is added to its colour before, and taken
 * from it after. So where the target is clear, a particle shows as it is. `subtract` takes the source from the
 * target, and its pixel program gives no alpha.
 */
export const BLEND_FACTORS: Record<Blend, readonly [BlendFactor, BlendFactor, BlendFactor]> = {
  alpha: ['one', 'one-minus-src-alpha', 'one-minus-src-alpha'],
  add: ['one', 'one', 'one'],
  subtract: ['one', 'one', 'one'],
  screen: ['one', 'one-minus-src', 'one-minus-src-alpha'],
  multiply: ['dst', 'one-minus-src-alpha', 'one-minus-src-alpha'],
  distort: ['one', 'one-minus-src-alpha', 'one-minus-src-alpha'],
  opaque: ['one', 'zero', 'zero'],
};
