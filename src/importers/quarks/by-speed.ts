// The behaviours "by speed" go by a particle's start speed, so their values are fixed at birth.
import type { Value } from '../../compiler/modules/values/schema.js';
import { startSpeedOf } from './birth.js';
import type { Draft } from './draft.js';
import type { Reader } from '../shared/reader.js';
import { type Generator, valueOf } from './generators.js';
import { plus, product, type Scalar, times } from './terms.js';

/** Where the start speed lies in the behaviour's `speedRange`, and whether it may lie outside. */
export function paceOf(draft: Draft, behavior: Reader): { pace: Scalar; mayLeave: boolean } {
  const range = behavior.get('speedRange');
  range.get('type').ignore();
  const [from, to] = [range.get('a').number(), range.get('b').number()];
  if (from === to) return { pace: 2, mayLeave: true };
  const { low, high } = draft.system.speed;
  const pace = times(plus(startSpeedOf(draft), -from), 1 / (to - from));
  return {
    pace: draft.attributes.term('pace', pace),
    mayLeave: low < Math.min(from, to) || high > Math.max(from, to),
  };
}

/** Outside the range a curve is 0. */
export function bySpeed(draft: Draft, behavior: Reader, generator: Generator, factor = 1): Value {
  const { pace, mayLeave } = paceOf(draft, behavior);
  const value = valueOf(generator, pace, factor);
  const isCut = mayLeave && typeof pace === 'string' && generator.isCurve;
  return isCut ? product(value, `step(0, ${pace}) * step(${pace}, 1)`) : value;
}
