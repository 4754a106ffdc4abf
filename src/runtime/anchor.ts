// An instance that is far from the world's origin has its particles measured from an anchor: see `UNIFORMS.anchor`.
import type { Vector3 } from '../math/basis.js';
import { ANCHOR_WORDS, SPAN, UNIFORMS } from '../plan/layout.js';
import { FAR } from '../plan/limits.js';

/** The anchor for a place. Past this size, no f32 lies close to it. */
export const anchorFor = (place: Vector3): Vector3 =>
  place.map((x) => (Math.abs(x) > FAR && Math.abs(x) < FAR * 2 ** 24 ? Math.fround(x) : 0)) as Vector3;

/** Takes a position that a program gave into the host's world, in place. */
export function addAnchor(position: number[], uniforms: Float64Array): void {
  for (let axis = 0; axis < 3; axis++) position[axis] += uniforms[UNIFORMS.anchor + axis];
}

let shifted = new Float64Array();

/** A span as the birth program takes it. The result holds good until the next call. */
export function fromAnchor(span: Float64Array, uniforms: Float64Array, isLocal: boolean): Float64Array {
  const at = UNIFORMS.anchor;
  if (isLocal || (uniforms[at] === 0 && uniforms[at + 1] === 0 && uniforms[at + 2] === 0)) return span;
  if (shifted.length !== span.length) shifted = new Float64Array(span.length);
  shifted.set(span);
  for (let axis = 0; axis < 3; axis++) shifted[SPAN.origin + axis] -= uniforms[ANCHOR_WORDS[axis]];
  return shifted;
}
