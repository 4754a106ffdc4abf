// A pose is the frame of an emitter's `transform` within the effect's. It is made of constants.
import { div } from '../ir/builder.js';
import { ZERO } from '../ir/library/vector.js';
import { directionFromWorld, pointFromWorld, posed, type Frame } from './frame.js';
import { UNIT_AXES } from '../ir/library/geometry.js';

const UNMOVED: Frame = { origin: ZERO, basis: UNIT_AXES, scale: 1 };

export function inverseOf(pose: Frame): Frame {
  return {
    origin: pointFromWorld(pose, ZERO),
    basis: UNIT_AXES.map((axis) => directionFromWorld(pose, axis)),
    scale: div(1, pose.scale),
  };
}

/** The second pose as the first sees it. Undefined if they are the same. */
export function poseBetween(from = UNMOVED, to = UNMOVED): Frame | undefined {
  return JSON.stringify(from) === JSON.stringify(to) ? undefined : posed(inverseOf(from), to);
}
