// Fetched for an effect with a force that changes with age.
import { div } from '../../ir/builder.js';
import { dependents, derivatives } from '../../ir/derivative.js';
import type { F32 } from '../../ir/graph.js';
import { switchesOf, valuesAt } from '../../ir/library/switches.js';
import type { Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { Context } from '../context.js';
import { magnitudeOf } from './stiffness.js';

/** A key is steep if it can change in a tick by more than this share of its greatest value. */
const STEEP_FOR_STEERING = 0.1;
const STEEP_FOR_FORCES = 0.5;
/** After this age, half a tick more or less of a force is a small part of it. */
const EARLY_AGE = 0.25;

export function isSteep(context: Context, value: Vector, age: F32, steers: boolean): boolean {
  const change = (magnitudeOf(derivatives(value, age), context) * TICK) / magnitudeOf(value, context);
  const jumps = value.flatMap((x) => switchesOf(x, age)).flatMap(({ at, isJump }) => (isJump ? [at] : []));
  // Steering is integrated with care unless it is known to be gentle; a force, only if it is known to be steep.
  if (steers) return jumps.length > 0 || !(change <= STEEP_FOR_STEERING);
  const isEarly = (at: F32): boolean =>
    magnitudeOf([div(valuesAt([at], age, 0)[0], derivatives([at], age)[0])], context) < EARLY_AGE;
  // The bounds of a wave's slope are too loose to go by.
  const isWave = [...dependents(value, [age])].some(({ op }) => op === 'round');
  return (!isWave && change > STEEP_FOR_FORCES && change < Infinity) || jumps.some(isEarly);
}
