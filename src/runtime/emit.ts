import { UNIFORMS, SPAN } from '../plan/layout.js';
import { invert, multiply, type Basis, type Vector3 } from '../math/basis.js';
import { toAllParamWords, toRotation, toVector } from './arguments.js';
import type { InstanceState } from './instance-state.js';
import type { Params, ParamValue } from '../plan/params.js';

export interface EmitOptions {
  /** The emitter's name. Default: the first. */
  emitter?: string;
  /** Stands in for the instance's position, in world coordinates. */
  position?: ArrayLike<number>;
  /** Stands in for the instance's rotation: a quaternion `[x, y, z, w]`. */
  rotation?: ArrayLike<number>;
  /** Added to the start velocity, in world units a second. */
  velocity?: ArrayLike<number>;
  /** Seen by the birth keys and attributes of these particles. */
  params?: Readonly<Record<string, ParamValue>>;
}

/** The frame and params of one-off births, from an instance at `origin`. */
export function spanOfEmit(
  state: InstanceState,
  params: Params,
  { isLocal, yDown, origin }: { isLocal: boolean; yDown: boolean; origin: Vector3 },
  options: EmitOptions,
): Float64Array {
  const position = options.position === undefined ? origin : toVector('position', options.position, yDown);
  const { basis } = state;
  const rotation = options.rotation === undefined ? basis : toRotation(options.rotation, yDown);
  const velocity = toVector('velocity', options.velocity ?? [0, 0], yDown);
  const scale = state.uniforms[UNIFORMS.scale];
  const inFrame = (axes: Basis, vector: Vector3): number[] =>
    multiply(invert(axes), vector).map((x) => x / scale);
  const fromInstance = origin.map((x, axis) => position[axis] - x) as Vector3;

  const span = new Float64Array(SPAN.params + state.uniforms.length - UNIFORMS.params);
  span.set(isLocal ? inFrame(basis, fromInstance) : position, SPAN.origin);
  span.set(isLocal ? multiply(invert(basis), rotation) : rotation, SPAN.basis);
  span.set(inFrame(rotation, velocity), SPAN.velocity);
  span[SPAN.startedAt] = state.uniforms[UNIFORMS.startedAt];
  span[SPAN.scale] = scale;
  span[SPAN.stroke] = fromInstance.some(Boolean) ? ~state.strokeOf(isLocal) : state.strokeOf(isLocal);
  span.set(state.uniforms.subarray(UNIFORMS.params), SPAN.params);
  for (const { offset, words } of toAllParamWords(params, options.params))
    span.set(words, SPAN.params + offset);
  return span;
}
