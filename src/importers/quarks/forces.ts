// The behaviours that move a particle.
import type { Value } from '../../compiler/modules/values/schema.js';
import { DEGREES } from '../../math/matrix.js';
import { AXES } from '../../math/vector.js';
import { short } from '../shared/numbers.js';
import type { Force } from '../shared/types.js';
import { sum } from '../shared/values.js';
import { type Draft, largestOf } from './draft.js';
import type { Reader } from '../shared/reader.js';
import {
  constant,
  type Generator,
  isConstant,
  readGenerator,
  sampled,
  valueAt,
  valueOf,
} from './generators.js';
import { FIELD_FREQUENCY, FIELD_STRENGTH } from './noise.js';
import { intoAxes } from './pose.js';
import { lastOf } from './system.js';
import { product, vec3 } from './terms.js';

const MAX_OCTAVES = 3;
/** `speedOverLife` is not undone where it is nearer to a standstill than this. */
const LEAST_FACTOR = 0.02;

function readVector(field: Reader, fallback?: number[]): number[] {
  if (!field.exists && fallback) return fallback;
  const items = field.items();
  if (items.length < 3) field.refuse('expected a list of three numbers');
  return items.slice(0, 3).map((item) => item.number());
}

/** A direction of the space in which three.quarks moves the particle, in the emitter's frame. */
function directionOf({ system, frame, turn, attributes }: Draft, vector: number[]): Value {
  if (system.isInWorld) return intoAxes(frame, vector).map(short);
  return turn ? attributes.add('direction', turn(vec3(vector))) : vector;
}

function pointOf(draft: Draft, point: number[]): Value {
  const { system, frame, parent, attributes } = draft;
  if (system.isInWorld)
    return intoAxes(
      frame,
      point.map((x, i) => x - frame.position[i]),
    ).map(short);
  return parent ? attributes.add('center', sum('parent.position', directionOf(draft, point))) : point;
}

function speedFactorOf({ system }: Draft): Generator {
  const behavior = lastOf(system, 'SpeedOverLife');
  return behavior ? readGenerator(behavior.get('speed')) : constant(1);
}

/** Undoes `speedOverLife`, for what three.quarks does not slow by it. */
export function unslowed(draft: Draft, blame: Reader): Value {
  const factor = speedFactorOf(draft);
  if (factor.low < LEAST_FACTOR) blame.lose('approximated', 'it is less where SpeedOverLife is near 0');
  const inverse = (at: number): number => 1 / Math.max(valueAt(factor, at), LEAST_FACTOR);
  if (factor.pieces) return sampled(inverse, draft.life);
  return isConstant(factor) ? inverse(0) : `1 / max(${rangeFactorOf(draft, factor)}, ${LEAST_FACTOR})`;
}

const rangeFactorOf = ({ attributes }: Draft, factor: Generator): string =>
  attributes.once('speedFactor', valueOf(factor, 0));

function applyForce(draft: Draft, behavior: Reader): Force[] {
  const magnitude = behavior.get(behavior.get('magnitude').exists ? 'magnitude' : 'force');
  const strength = valueOf(readGenerator(magnitude), 0);
  const direction = readVector(behavior.get('direction'));
  const [factor, rest] = typeof strength === 'number' ? [strength, 1] : [1, strength];
  const push = direction.map((x) => x * factor);
  if (!push.some(Boolean)) return [];
  if (draft.system.isInWorld) return [{ type: 'gravity', value: product(push, rest) }];
  return [{ type: 'acceleration', value: product(directionOf(draft, push), rest) }];
}

/** It pushes along the world's axes. In a local sub-emitter three.quarks undoes the wrong frame, so it turns. */
function forceOverLife(draft: Draft, behavior: Reader): Force[] {
  const { system, frame, parent, life } = draft;
  const parts = [...'xyz'].map((axis) => readGenerator(behavior.get(axis)));
  if (parts.every((part) => isConstant(part, 0))) return [];
  if (system.isInWorld || (!parent && frame.scale.every((x) => short(x) === short(frame.scale[0]))))
    return [{ type: 'gravity', value: parts.map((part) => valueOf(part, life, 1 / largestOf(frame.scale))) }];
  return parts.flatMap((part, i) => {
    const axis = intoAxes(
      system.pose,
      [0, 1, 2].map((j) => (i === j ? 1 / system.pose.scale[i] : 0)),
    );
    if (isConstant(part, 0)) return [];
    return { type: 'acceleration', value: product(directionOf(draft, axis.map(short)), valueOf(part, life)) };
  });
}

function gravityForce(draft: Draft, behavior: Reader): Force[] {
  const value = behavior.get('magnitude').number();
  const center = pointOf(draft, readVector(behavior.get('center')));
  return value ? [{ type: 'attractor', value, center, falloff: 'inverseSquare' }] : [];
}

function orbit(draft: Draft, behavior: Reader): Force[] {
  const speed = readGenerator(behavior.get('orbitSpeed'));
  const axis = readVector(behavior.get('axis'), [0, 1, 0]);
  const length = Math.hypot(...axis);
  if (!length || isConstant(speed, 0)) return [];
  const center = pointOf(draft, [0, 0, 0]);
  const value = product(valueOf(speed, draft.life, length * DEGREES), unslowed(draft, behavior));
  return [
    { type: 'orbit', value, axis: directionOf(draft, axis), ...(`${center}` !== '0,0,0' && { center }) },
  ];
}

/** Each second takes 20 times `dampen` of the excess, which is a third of it in each tick. */
function limitSpeed({ life }: Draft, behavior: Reader): Force[] {
  const limit = readGenerator(behavior.get('speed'));
  const dampen = Math.min(behavior.get('dampen').number() / 3, 1);
  const value = valueOf(
    limit.pieces ? limit : { low: Math.max(limit.low, 0), high: Math.max(limit.high, 0) },
    life,
  );
  return dampen > 0 ? [{ type: 'speedLimit', value, dampen }] : [];
}

function turbulence({ system, frame }: Draft, behavior: Reader): Force[] {
  const [scale, push, pace] = ['scale', 'velocityMultiplier', 'timeScale'].map((key) =>
    readVector(behavior.get(key)),
  );
  const octaves = Math.ceil(behavior.get('octaves').number());
  const mean = (vector: number[]): number => vector.reduce((total, x) => total + Math.abs(x), 0) / 3;
  if (!mean(push) || octaves < 1) return [];
  if (!scale.every(Boolean)) behavior.get('scale').refuse('expected three numbers other than 0');
  behavior.lose(
    'approximated',
    'the eddies are of the same size and strength, but drift where they would change',
  );
  const along = (axis: number): number =>
    Math.hypot(...push.map((x, i) => x * intoAxes(frame, AXES[i])[axis]));
  const strength = system.isInWorld ? [0, 1, 2].map(along) : push.map(Math.abs);
  const drift = (mean(pace) * mean(scale)) / Math.sqrt(3);
  return Array.from({ length: Math.min(octaves, MAX_OCTAVES) }, (_, octave) => ({
    type: 'turbulence',
    value: strength.map((x) => short((x * FIELD_STRENGTH) / 2 ** octave)),
    frequency: (FIELD_FREQUENCY * 2 ** octave) / mean(scale),
    ...(drift > 0 && { scroll: [drift, drift, drift] }),
  }));
}

/** Those that change the particle's own velocity. */
export const PUSHES = new Map([
  ['ApplyForce', applyForce],
  ['ForceOverLife', forceOverLife],
  ['GravityForce', gravityForce],
  ['LimitSpeedOverLife', limitSpeed],
  ['TurbulenceField', turbulence],
]);

export function forcesOf(draft: Draft): Force[] {
  const { system, life } = draft;
  const forces = system.behaviors.flatMap((behavior) => {
    const type = behavior.get('type').text();
    return (type === 'OrbitOverLife' ? orbit : PUSHES.get(type))?.(draft, behavior) ?? [];
  });
  const factor = speedFactorOf(draft);
  if (factor.low < -LEAST_FACTOR)
    lastOf(system, 'SpeedOverLife')?.lose(
      'approximated',
      'below 0 it stops a particle, and does not turn it back',
    );
  const slowing = factor.pieces || isConstant(factor) ? valueOf(factor, life) : rangeFactorOf(draft, factor);
  // The head of a trail stays where its particle died.
  const value = product(
    typeof slowing === 'number' ? Math.max(slowing, 0) : slowing,
    life === 'life' ? 1 : `step(${life}, 1)`,
  );
  return value === 1 ? forces : [...forces, { type: 'speedOverLife', value }];
}
