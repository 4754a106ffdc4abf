/** Up to this many terms, a sum takes every one. That is four hours of ticks. */
const MOST_TERMS = 864_000;
/** Of a longer sum, this many terms at each end are all taken, and about this many in between. */
const EDGE = 108_000;
const SAMPLES = 300_000;

/** Rises from 0 to 1, and is level at both ends in every derivative. */
const taper = (x: number): number => (x < 1 ? 1 / (1 + Math.exp(1 / x - 1 / (1 - x))) : 1);

function primeFrom(least: number): number {
  for (let divisor = 2; divisor * divisor <= least; divisor++)
    if (least % divisor === 0) return primeFrom(least + 1);
  return least;
}

/**
 * The sum of `term(0)` to `term(count - 1)`, at a bounded cost. The middle of a long sum is sampled, at a prime
 * stride that keeps step with no round rhythm. Since the samples fade in and out smoothly, waves cancel among them
 * as they do among all terms: trends and rhythms come out right, and only noise or a lone jump is an estimate.
 */
export function longSum(term: (n: number) => number, count: number): number {
  let sum = 0;
  if (count <= MOST_TERMS) {
    for (let n = 0; n < count; n++) sum += term(n);
    return sum;
  }
  const weightOf = (n: number): number => taper(Math.min(n + 0.5, count - n - 0.5) / EDGE);
  for (let n = 0; n < EDGE; n++) sum += (term(n) + term(count - 1 - n)) * (1 - weightOf(n));

  // Summing differences from one term keeps a steady sum free of rounding.
  const usual = term(Math.floor(count / 2));
  const stride = primeFrom(Math.max(7, Math.ceil(count / SAMPLES)));
  let [excess, weights] = [0, 0];
  for (let n = 0; n < count; n += stride) {
    excess += (term(n) - usual) * weightOf(n);
    weights += weightOf(n);
  }
  // Each edge has taken half of its terms' weight.
  return sum + (usual + excess / weights) * (count - EDGE);
}
