import { boundsOf, UNBOUNDED, hull } from '../../ir/bounds.js';
import {
  type F32,
  type Input,
  type Interval,
  Graph,
  Stage,
  type Bounds,
  isConstant,
} from '../../ir/graph.js';
import { min } from '../../ir/builder.js';
import { withPositiveBases } from '../../ir/library/exponential.js';
import type { Context } from '../context.js';
import { UNIFORMS, SPAN } from '../../../plan/layout.js';
import { withRounding } from '../../../plan/lifetime.js';
import { Words } from '../inputs.js';
import { evaluatorOf } from '../../flatten.js';
import { paramWordsOf } from '../params.js';
import type { Params } from '../../../plan/params.js';

/** The word offset of an input among the params. Negative for an input that is no param. */
const paramWordOf = ({ source, offset }: Input): number =>
  offset - (source === 'span' ? SPAN.params : source === 'uniforms' ? UNIFORMS.params : Infinity);

/** The bounds that hold for any params. */
export function anyBoundsOf(value: F32, params: Params): Interval {
  const { min: low, max: high } = paramWordsOf(params);
  return boundsOf(value, (input): Interval => {
    const word = paramWordOf(input);
    return word >= 0 ? [low[word], high[word]] : UNBOUNDED;
  });
}

export function upperBoundOf(value: F32, params: Params): number {
  return anyBoundsOf(value, params)[1];
}

/** `pow(param, 2)` needs only the param's `max`: it is held to the most that a positive base can give. */
export function withBoundedPowers(lifetime: F32, params: Params): F32 {
  if (upperBoundOf(lifetime, params) < Infinity) return lifetime;
  const longest = upperBoundOf(withPositiveBases(lifetime), params);
  return longest < Infinity ? min(lifetime, longest) : lifetime;
}

/** A particle's lifetime, and its bounds. */
export interface Lifetime {
  readonly value: F32;
  /** For any params. */
  readonly longest: number;
  /** For the default params. */
  readonly usual: number;
  /** Set if the bound depends on params: a program that takes them as its arguments. */
  readonly bound: F32 | undefined;
}

export function boundLifetime(context: Context, lifetime: F32): Lifetime {
  const longest = withRounding(upperBoundOf(lifetime, context.params));
  if (!(longest < Infinity)) {
    const message =
      'no upper bound follows from constants, ranges and param limits; give one as "maxLifetime"';
    context.report({ path: [...context.place.path, 'lifetime'], message });
  }
  const given = new Words(new Graph(), 'argument', Stage.instance);
  const [, bound] = boundsOf(lifetime, (input): Bounds =>
    paramWordOf(input) >= 0 ? hull(given.float(paramWordOf(input))) : UNBOUNDED,
  );
  const usual = withRounding(evaluatorOf(bound).run({ argument: paramWordsOf(context.params).default }));
  return {
    value: lifetime,
    longest,
    usual: usual < longest ? usual : longest,
    bound: isConstant(bound) ? undefined : bound,
  };
}
