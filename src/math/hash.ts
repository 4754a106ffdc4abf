// These functions decide every random value, so they are part of the effect file's version.

/** The multipliers of Chris Wellons's `lowbias32` mixer. */
export const MIX_FIRST = 0x7feb352d;
export const MIX_SECOND = 0x846ca68b;
/** 2³² ÷ the golden ratio: spreads consecutive indices over the whole range. */
export const GOLDEN = 0x9e3779b9;

export function mixBits(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), MIX_FIRST);
  bits = Math.imul(bits ^ (bits >>> 15), MIX_SECOND);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function hashText(text: string): number {
  let bits = GOLDEN;
  for (let i = 0; i < text.length; i++) bits = mixBits(bits + text.charCodeAt(i));
  return bits;
}

/** Any number may be a seed. Hashing its digits keeps 0.25 and 0.5, or 1 and 2³² + 1, apart. */
export function hashSeed(seed: number): number {
  return hashText(String(seed));
}
