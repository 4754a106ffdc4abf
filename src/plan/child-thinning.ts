// Which children are kept below a `quality` of 1.

/** 2³² × (2 - √2). The golden ratio would keep one wedge of a shape that is laid out by the golden angle. */
export const RANK_STEP = 0x95f61998;
export const RANKS = 2 ** 24;

/**
 * Whether a parent that keeps `share` of its children keeps this one. Those of a burst are numbered from 0, which is
 * always kept, and those of a rate from 1.
 */
export const keepsChild = (number: number, share: number): boolean =>
  Math.imul(number, RANK_STEP) >>> 8 <= share * RANKS;
