// Which births are kept below a `quality` of 1. The births of a root emitter are cut into equal strata, and one is
// picked from each. The pick varies, or a pattern such as `index % 2` would lose one of its halves.
import { GOLDEN } from '../math/hash.js';

/** The picks repeat after 2 ** this many strata. A span's `gap` is how many births those leave out. */
export const STRATA_BITS = 7;
export const STRATA = 128;

/** The birth that is kept of a stratum. The birth program works out the same, in `ordinalInSpan`. */
export function pickOf(stratum: number, gap: number): number {
  const start = Math.floor((stratum * (STRATA + gap)) / STRATA);
  const width = Math.floor(((stratum + 1) * (STRATA + gap)) / STRATA) - start;
  const roll = Math.imul((stratum & (STRATA - 1)) ** 2, GOLDEN) >>> (32 - STRATA_BITS);
  return start + ((roll * width) >>> STRATA_BITS);
}

export const gapOf = (quality: number): number => Math.min(Math.floor(STRATA / quality - STRATA), 2 ** 23);

/** How many of the first `count` births of a rate are kept. */
export function keptOfStream(count: number, quality: number): number {
  if (quality === 1 || quality === 0) return count * quality;
  const gap = gapOf(quality);
  const stratum = Math.floor((count * STRATA) / (STRATA + gap));
  return stratum + +(pickOf(stratum, gap) < count);
}

export const keptOfBurst = (count: number, quality: number): number =>
  count && Math.max(1, Math.ceil(count * quality - 1e-6));
