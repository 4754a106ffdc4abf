import { GOLDEN, MIX_FIRST, MIX_SECOND } from '../../../math/hash.js';
import { bounded } from '../bounds.js';
import { iadd, imul, ixor, mul, shr, toFloat } from '../builder.js';
import type { F32, U32 } from '../graph.js';

/** The same mixer as `mixBits` of `math/hash.ts`. */
export function scramble(bits: U32): U32 {
  const first = imul(ixor(bits, shr(bits, 16)), MIX_FIRST);
  const second = imul(ixor(first, shr(first, 15)), MIX_SECOND);
  return ixor(second, shr(second, 16));
}

/** The seed of the random values of one particle, or one burst, of one emitter of one instance. */
export function randomKey(emitterKey: U32, index: U32): U32 {
  return scramble(iadd(imul(index, GOLDEN), emitterKey));
}

/** Uniform in [0, 1). Each stream is independent of the others. */
export function uniform(key: U32, stream: number): F32 {
  return bounded(mul(toFloat(shr(scramble(ixor(key, stream)), 8)), 2 ** -24), [0, 1]);
}
