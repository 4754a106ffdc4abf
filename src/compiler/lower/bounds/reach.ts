// How far a particle can get, from the ranges of its velocity, its acceleration and its drag.
import { add, div, less, max, min, mul, neg, select, sqrt, sub, abs } from '../../ir/builder.js';
import { scaledEnd } from '../../ir/bounds.js';
import { isConstant, type Bool, type Bounds, type F32, type Node } from '../../ir/graph.js';
import { follow } from '../../ir/library/arc.js';
import { exp } from '../../ir/library/exponential.js';
import { length } from '../../ir/library/vector.js';
import { reachable } from '../../ir/program.js';
import { EVERYWHERE, negated, POINT, simplified, sizeOf, within, type Box } from './intervals.js';

/** All that a particle's position and velocity can be. */
export interface Reach {
  readonly position: Box;
  readonly velocity: Box;
}

/** Where an emitter's particles can be. */
export interface MotionBounds {
  /** In the effect's frame, as expressions and children see it. */
  readonly whole: Reach;
  /** The same as a sum of two parts: along the effect's axes, and along the world's. */
  readonly local: Reach;
  readonly world: Reach;
}

export const AT_REST: Reach = { position: POINT, velocity: POINT };
export const UNKNOWN: Reach = { position: EVERYWHERE, velocity: EVERYWHERE };
export const inFrame = (whole: Reach): MotionBounds => ({ whole, local: whole, world: AT_REST });

/** The ranges of a flight's first position and velocity, and of all that acts on it. */
export interface Flight extends Reach {
  readonly acceleration: Box;
  /** The least there is. */
  readonly drag: F32;
  readonly lifetime: F32;
  /** Bounds `lifetime` for any params. */
  readonly longest: number;
  /** The greatest factor of `speedOverLife`. */
  readonly pace: F32;
  /** Caps the own velocity. */
  readonly speedLimit: F32;
}

/**
 * The farthest and the fastest that a particle can go in one direction, from the most that it has of each that way.
 * A start the other way counts only where the flight `isExact`: its drag is known, and nothing else slows it.
 */
export function advance(
  flight: Flight,
  velocity: F32,
  acceleration: F32,
  isExact: Bool = 0,
): [distance: F32, speed: F32] {
  const { drag, lifetime, longest, pace, speedLimit } = flight;
  const arc = { position: [0, 0], velocity: [1, 0], acceleration: [0, 1], drag };
  const { position: weights, velocity: rates } = follow(arc, lifetime, longest);
  const [v, a] = [max(velocity, 0), max(acceleration, 0)].map(simplified);
  // Against a steady pull it stops at the top of a parabola. A drag only lowers that, unless it is negative.
  const top = div(mul(v, v), max(mul(acceleration, -2), 1e-30));
  const farthest = max(add(scaledEnd(select(isExact, velocity, v), weights[0]), scaledEnd(a, weights[1])), 0);
  const distance = min(farthest, select(less(max(acceleration, neg(add(drag, 1e-30))), 0), top, Infinity));
  const isLimited = speedLimit !== Infinity;
  const speed = max(add(scaledEnd(v, rates[0]), scaledEnd(a, rates[1])), v);
  return [
    scaledEnd(isLimited ? min(mul(speedLimit, lifetime), distance) : distance, pace),
    scaledEnd(isLimited ? min(max(speedLimit, v), speed) : speed, pace),
  ];
}

/** With nothing in the way. */
export function freeReach(flight: Flight, isExact: Bool = 0): Reach {
  const ends = flight.position.map((_, axis) => {
    const [velocity, acceleration] = [flight.velocity[axis], flight.acceleration[axis]];
    return [
      advance(flight, negated(velocity)[1], negated(acceleration)[1], isExact),
      advance(flight, velocity[1], acceleration[1], isExact),
    ];
  });
  return {
    position: ends.map(([back, on], axis) => [
      sub(flight.position[axis][0], back[0]),
      add(flight.position[axis][1], on[0]),
    ]),
    velocity: ends.map(([back, on]) => [neg(back[1]), on[1]]),
  };
}

/** Writes `value` as slope × `x` + rest. Either may still depend on `x`, where that is not linear. */
export function splitLinear(value: F32, x: F32): [slope: F32, rest: F32] {
  const splits = new Map<F32 | Node, [F32, F32]>([[x, [1, 0]]]);
  const splitOf = (operand: F32): [F32, F32] => splits.get(operand) ?? [0, operand];
  for (const node of isConstant(value) ? [] : reachable([value])) {
    const [a, b] = node.operands as F32[];
    if (!splits.has(a) && !splits.has(b)) continue;
    const each = (work: (part: number) => F32): unknown => splits.set(node, [work(0), work(1)]);
    if (node.op === 'add') each((i) => add(splitOf(a)[i], splitOf(b)[i]));
    else if (node.op === 'sub') each((i) => sub(splitOf(a)[i], splitOf(b)[i]));
    else if (node.op === 'neg') each((i) => neg(splitOf(a)[i]));
    else if (node.op === 'mul') each((i) => (splits.has(a) ? mul(splitOf(a)[i], b) : mul(splitOf(b)[i], a)));
    else if ((node.op === 'div' || node.op === 'quotient') && splits.has(a))
      each((i) => div(splitOf(a)[i], b));
  }
  return splitOf(value);
}

/** A tick's steps swing a little wider than the spring itself. */
const STEP_ERROR = 1.1;

/**
 * The position and the velocity on one axis, where the acceleration is the flight's plus `slope` × the position.
 * It bounds the energy, √(v² + k x²), which grows by the rest of the force, and by any change of the spring's k.
 */
export function springReach(flight: Flight, axis: number, slope: Bounds): [Bounds, Bounds] {
  const { position, velocity, acceleration, drag, lifetime } = flight;
  const stiffness = max(mul(add(abs(slope[0]), abs(slope[1])), 0.5), 1e-6);
  const frequency = sqrt(stiffness);
  const pumping = div(max(add(slope[1], stiffness), neg(add(slope[0], stiffness))), mul(frequency, 2));
  const growth = exp(mul(add(max(pumping, 0), max(neg(drag), 0)), lifetime));
  const start = sizeOf(position[axis]);
  const first = length([sizeOf(velocity[axis]), mul(start, frequency)]);
  const speed = mul(mul(add(first, mul(sizeOf(acceleration[axis]), lifetime)), growth), STEP_ERROR);
  return [within(min(div(speed, frequency), add(start, mul(speed, lifetime)))), within(speed)];
}
