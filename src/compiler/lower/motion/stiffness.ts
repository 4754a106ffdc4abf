import { coefficients, dependents, derivatives } from '../../ir/derivative.js';
import { plus, ZERO, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { ForceTerms } from '../../modules/forces/force.js';
import type { Context } from '../context.js';
import type { Living } from '../living.js';
import { anyBoundsOf } from '../spawn/lifetime.js';

/** Up to these, the plain step follows a force well: a damping per second, and a spring constant per second². */
export const MILD_DAMPING = 40;
export const MILD_SPRING = 900;
/** Above this spring constant a swing takes under two ticks. No frame could show it, so it is damped. */
export const FASTEST_SPRING = (Math.PI / TICK) ** 2;
/** A field whose acceleration cannot pass this cannot run away, however it changes from place to place. */
const MILD_ACCELERATION = 100;
const MILD_WAVE = 1000;
/** Slopes copy a force many times. Past this many operations only its factors are used, as if no axes were coupled. */
const MOST_COUPLED_OPERATIONS = 1200;
/** Past this many that read the velocity, there is no room even for those. */
const MOST_BRAKING_OPERATIONS = 3000;

export interface Stiffness {
  /** Indices into the list of forces. */
  readonly forces: readonly number[];
  /** Those of them whose keys read the position or the velocity. The others tell their own `spring`. */
  readonly differentiated: readonly number[];
  /** Those of these whose keys may make a stiff spring. */
  readonly sprung: readonly number[];
  /** `drag`: all is a linear drag. `axes`: each axis is braked or pulled back by itself. `coupled`: anything else. */
  readonly kind: 'drag' | 'axes' | 'coupled';
}

export const magnitudeOf = (values: Vector, { params }: Context): number =>
  Math.max(0, ...values.flatMap((value) => anyBoundsOf(value, params).map(Math.abs)));

const isZero = (values: Vector): boolean => values.every((x) => x === 0);
const isDiagonal = (rows: Vector[]): boolean => rows.every((row, i) => isZero(row.filter((_, j) => i !== j)));

/** The forces that may be too stiff for the plain step. `place` stands for the position that their modules see. */
export function findStiffness(
  context: Context,
  terms: ForceTerms[],
  { position, velocity }: Living,
  place: Vector,
): Stiffness | undefined {
  let [damping, spring] = [0, 0];
  const [forces, differentiated, sprung]: number[][] = [[], [], []];
  let [isDrag, isCoupled] = [true, false];
  const sizeBy = (variables: Vector): number =>
    dependents(
      terms.flatMap(({ acceleration = [], worldAcceleration = [], drag = 0, isRandom }) =>
        isRandom ? [] : [...acceleration, ...worldAcceleration, drag],
      ),
      variables,
    ).size;
  if (sizeBy(velocity) > MOST_BRAKING_OPERATIONS) return undefined;
  const isLarge = sizeBy([...position, ...velocity]) > MOST_COUPLED_OPERATIONS;
  terms.forEach(({ acceleration = ZERO, worldAcceleration = ZERO, drag = 0, spring: own, isRandom }, i) => {
    if (isRandom) return;
    const pull = plus(acceleration, worldAcceleration);
    const reads = (values: Vector, variables: Vector): boolean => dependents(values, variables).size > 0;
    const slope = (by: Vector): number =>
      magnitudeOf(isLarge ? coefficients(pull, by).flat() : by.flatMap((x) => derivatives(pull, x)), context);
    const [brakes, springs] = [velocity, position].map((variables) => coefficients(pull, variables));
    const strength = magnitudeOf(pull, context);
    // Noise and waves do not grow with the distance, so they count only where they are known to be strong.
    const isSpring = isZero(springs.flat())
      ? strength > MILD_WAVE && strength < Infinity && reads(pull, position)
      : strength > MILD_ACCELERATION;
    // A drag is solved exactly, so only one that follows the velocity can go wrong.
    const itsDamping = slope(velocity) + (reads([drag], velocity) ? magnitudeOf([drag], context) : 0);
    const itsSpring = (isSpring ? slope(position) : 0) + magnitudeOf([own?.highest ?? 0], context);
    if (itsDamping + itsSpring === 0) return;
    forces.push(i);
    damping += itsDamping;
    spring += itsSpring;
    if (!reads([...pull, drag], [...position, ...velocity])) return;
    differentiated.push(i);
    if (isSpring) sprung.push(i);
    const rates = brakes.map((row, axis) => row[axis]);
    isDrag &&= rates.every((rate) => rate === rates[0]) && !reads([...rates, drag], velocity);
    isCoupled ||=
      !isDiagonal(brakes) ||
      (isSpring && (!isDiagonal(springs) || isZero(springs.flat()) || reads(springs.flat(), position))) ||
      reads(pull, place) ||
      (reads(pull, velocity) && isZero(rates)) ||
      !isZero(worldAcceleration);
  });
  if (damping <= MILD_DAMPING && spring <= MILD_SPRING) return undefined;
  const kind =
    isCoupled && !isLarge ? 'coupled' : isDrag && !isCoupled && spring <= MILD_SPRING ? 'drag' : 'axes';
  return { forces, differentiated, sprung, kind };
}
