import { SPAN } from '../../plan/layout.js';
import { gapOf, keptOfBurst, keptOfStream, STRATA } from '../../plan/thinning.js';

/**
 * Makes a span stand for `quality` of `count` births from `first` on, and gives the birth program's first argument and
 * their number. A rate's strata count from the index `origin`, so they do not depend on how time is cut into spans.
 */
export function thinSpan(
  span: Float64Array,
  first: number,
  count: number,
  quality: number,
  origin: number,
  kept: { first: number; count: number },
): void {
  if (span[SPAN.burstSize]) {
    kept.first = 0;
    kept.count = keptOfBurst(count, quality);
    span[SPAN.gap] = Math.floor((STRATA * (count - kept.count)) / kept.count);
    return;
  }
  const period = STRATA + (span[SPAN.gap] = gapOf(quality));
  const index = span[SPAN.index] + first;
  // The picks repeat, so counting from the last repeat keeps the program's products within 32 bits.
  const before = index - (span[SPAN.base] = origin + Math.floor((index - origin) / period) * period);
  kept.first = keptOfStream(before, quality);
  kept.count = keptOfStream(before + count, quality) - kept.first;
}
