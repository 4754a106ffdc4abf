import type { EmitterFile } from 'iskra';
import type { ParticleScope } from 'iskra/tools';
import { Constants } from '../effect/constants.js';
import { scaled, sum, unit } from '../view/vectors.js';
import { arc, planeAcross, type Wire } from './wires.js';

type Force = NonNullable<EmitterFile['forces']>[number];

const ABOUT_AN_AXIS = ['orbit', 'tangential', 'vortex'];

/** The forces that have a `center`. */
export const CENTERED = ['attractor', 'radial', ...ABOUT_AN_AXIS];

/** A stretch of its axis, and a vortex's core. */
export function outlineForce(force: Force, scope: ParticleScope, viewHeight: number): Wire[] {
  if (!ABOUT_AN_AXIS.includes(force.type) && !('axis' in force)) return [];
  const keys = new Constants(force, scope);
  const [center, axis] = [keys.vector('center'), unit(keys.vector('axis', [0, 1, 0]))];
  const line = [-1, 1].map((end) => sum(center, scaled(axis, (end * viewHeight) / 8)));
  return force.type === 'vortex' ? [line, arc(keys.number('radius', 1), planeAcross(axis), center)] : [line];
}
