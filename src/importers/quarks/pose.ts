// Where an object lies in the effect.
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import {
  compose,
  DEGREES,
  fromEuler,
  IDENTITY,
  invert,
  type Matrix,
  transformVector,
} from '../../math/matrix.js';
import type { Reader } from '../shared/reader.js';
import { decompose, transformKey } from '../shared/transform.js';

export interface Pose {
  readonly position: readonly number[];
  /** Degrees, in the order XYZ. */
  readonly rotation: readonly number[];
  readonly scale: readonly number[];
}

export const UNTURNED: Pose = { position: [0, 0, 0], rotation: [0, 0, 0], scale: [1, 1, 1] };

/** An effect that a script grows from nothing is saved with a scale of 0. */
const LEAST_SCALE = 1e-6;

export function matrixOf(object: Reader): Matrix {
  if (object.get('matrix').exists) return object.get('matrix').numbers(IDENTITY);
  const [position, scale] = (['position', 'scale'] as const).map((key) =>
    object.get(key).numbers(UNTURNED[key]),
  );
  const rotation = object.get('rotation');
  const degrees = rotation.numbers([0, 0, 0]).map((x) => x * DEGREES);
  const order = Array.isArray(rotation.data) ? rotation.items()[3]?.text('XYZ') : undefined;
  const turn = fromEuler(degrees, order && /^[XYZ]{3}$/.test(order) ? order : 'XYZ');
  return compose(position, object.get('quaternion').numbers(turn), scale);
}

export function poseOf(matrix: Matrix, object: Reader): Pose {
  if (!matrix.every((entry) => Math.abs(entry) < 1e12))
    object.get('matrix').refuse('with its parents it is too large');
  const { isSheared, ...pose } = decompose(matrix);
  if (isSheared)
    object.get('matrix').lose('approximated', 'the shear from an unevenly scaled parent is left out');
  const largest = Math.max(...pose.scale.map(Math.abs));
  if (largest < LEAST_SCALE) {
    object.get('matrix').lose('approximated', 'a scale of 0 would show nothing, and is taken for 1');
    return { ...UNTURNED, position: pose.position };
  }
  return { ...pose, scale: pose.scale.map((x) => (Math.abs(x) < 1e-4 * largest ? 1e-4 * largest : x)) };
}

/** One of the effect's directions, along the pose's axes. Its scale has no part in that. */
export const intoAxes = ({ rotation }: Pose, vector: readonly number[]): number[] =>
  transformVector(invert(compose(undefined, fromEuler(rotation))), vector);

export const transformOf = ({ position, rotation, scale }: Pose): EmitterFile['transform'] =>
  transformKey(compose(position, fromEuler(rotation), scale));
