import type { Dialect } from './dialect.js';

/**
 * The body of the IR's `quotient`, of the f32 `a` and `b`. It corrects the GPU's own by what that leaves over. Halves of
 * 12 bits have exact products, and `max` keeps a compiler from regrouping them. With an infinity the correction is no
 * number, which shows in its bits: a true one is a few ULP.
 */
export const quotientBody = ({ declare, select }: Dialect): string => `${declare('f32', 'q', 'a / b')}
${declare('f32', 'h', 'asFloat(asBits(q) & 0xfffff000u)')}
${declare('f32', 'k', 'asFloat(asBits(b) & 0xfffff000u)')}
${declare('f32', 'r', 'q + (max(max(max(a - h * k, -3e38) - h * (b - k), -3e38) - (q - h) * k, -3e38) - (q - h) * (b - k)) / b')}
return ${select('asBits(r) - asBits(q) + 8u < 16u', 'r', 'q')};`;
