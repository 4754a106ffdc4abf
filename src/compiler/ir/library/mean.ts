import { abs, add, and, div, less, max, mul, select, sub } from '../builder.js';
import { dependents, derivatives } from '../derivative.js';
import type { Bool, F32 } from '../graph.js';
import { mix } from './scalar.js';
import { switchesOf, valuesAt } from './switches.js';
import { sum } from './reductions.js';

/** Gauss and Legendre's three places in 0..1, and their weights. */
const GAUSS = [
  [0.5 - Math.sqrt(0.15), 5 / 18],
  [0.5, 8 / 18],
  [0.5 + Math.sqrt(0.15), 5 / 18],
];
const MIDPOINT = [[0.5, 1]];
/** An interval is cut at this many corners. Any further ones lie inside its last piece. */
const CUTS = 2;

/** The share of the way from `from` to `to` at which each switch comes, or 1. */
function crossingsOf(value: F32, variable: F32, from: F32, to: F32): F32[] {
  const switches = switchesOf(value, variable).map(({ at }) => at);
  const [first, last] = [from, to].map((end) => valuesAt(switches, variable, end));
  return first.map((before, i) =>
    select(less(mul(before, last[i]), 0), div(before, sub(before, last[i])), 1),
  );
}

/** The share of the way from `from` to `to` after which `value` holds still, or 1. */
export function settlingOf(value: F32, variable: F32, from: F32, to: F32): F32 {
  const latest = crossingsOf(value, variable, from, to).reduce(
    (most, share) => max(most, select(less(share, 1), share, 0)),
    0,
  );
  const [after, last] = [mix(latest, 1, 0.25), 1].map(
    (share) => valuesAt([value], variable, mix(from, to, share))[0],
  );
  return select(and(less(0, latest), less(abs(sub(after, last)), 1e-5)), latest, 1);
}

/** The mean of `value` as the input `variable` goes from `from` to `to`. It is exact for the pieces of a curve. */
export function meanOver(value: F32, variable: F32, from: F32, to: F32): F32 {
  if (dependents([value], [variable]).size === 0) return value;
  const crossings = crossingsOf(value, variable, from, to);
  const isStraight = derivatives(derivatives([value], variable), variable)[0] === 0;
  const cuts: F32[] = [0];
  for (let i = 0; i < Math.min(CUTS, crossings.length); i++) {
    const isNext = (share: F32, next: F32): Bool => and(less(cuts[i], share), less(share, next));
    cuts.push(crossings.reduce((next, share) => select(isNext(share, next), share, next), 1));
  }
  return cuts.reduce<F32>((mean, start, i) => {
    const width = sub(cuts[i + 1] ?? 1, start);
    const samples = (isStraight ? MIDPOINT : GAUSS).map(([place, weight]) =>
      mul(valuesAt([value], variable, mix(from, to, add(start, mul(width, place))))[0], weight),
    );
    return add(mean, mul(width, sum(samples)));
  }, 0);
}
