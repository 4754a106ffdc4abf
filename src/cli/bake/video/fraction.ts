/** ffmpeg rounds a rate to terms no greater than this. */
const LARGEST_TERM = 1_001_000;

/** The simplest fraction that gives a rate, such as 30000/1001, or else a near one. By continued fractions. */
export function fractionOf(rate: number): [numerator: number, denominator: number] {
  let before: [number, number] = [1, 0];
  let best: [number, number] = [Math.floor(rate), 1];
  for (let rest = rate; best[0] / best[1] !== rate;) {
    rest = 1 / (rest % 1);
    const whole = Math.floor(rest);
    const next: [number, number] = [whole * best[0] + before[0], whole * best[1] + before[1]];
    if (!(Math.max(...next) <= LARGEST_TERM)) break;
    [before, best] = [best, next];
  }
  return best;
}
