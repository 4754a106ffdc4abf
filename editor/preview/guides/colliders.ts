import type { EmitterFile } from 'iskra';
import { colliders, mul, select, sub, type ParticleScope, type Vector } from 'iskra/tools';
import { ANYWHERE, Constants } from '../effect/constants.js';
import { floor } from '../effect/floor.js';
import { AXES, cross, scaled, sum, unit, type Point } from '../view/vectors.js';
import { sample } from './sample.js';
import { ball, edges, lattice, type Wire } from './wires.js';

type Collider = NonNullable<EmitterFile['colliders']>[number];

const PROBES = 600;
const [X, Y, Z] = AXES;

/** A patch of the endless plane, and a stroke towards its open side. */
function plane(point: Point, normal: Point, viewHeight: number): Wire[] {
  const u = unit(cross(normal, Math.abs(normal[2]) < 0.9 ? Z : X));
  const stroke = [point, sum(point, scaled(normal, viewHeight / 30))];
  return [...lattice(point, [u, cross(normal, u)], viewHeight * 0.6, 6), stroke];
}

/** Colliders with a plain geometry are drawn as lines. Any other shows where particles would touch it. */
const OUTLINES: Record<string, (keys: Constants, viewHeight: number) => Wire[]> = {
  plane: (keys, viewHeight) =>
    plane(keys.vector('point'), unit(keys.vector('normal', [0, 1, 0])), viewHeight),
  sphere: (keys) => ball(keys.number('radius', 1), keys.vector('center')),
  box: (keys) => edges(keys.extent('size', 3), keys.vector('center')),
  map: (_, viewHeight) => (floor.value > -Infinity ? plane([0, floor.value, 0], Y, viewHeight * 4) : []),
};

/** Asks the collider's own module where moves across the view end. */
export function probeCollider(collider: Collider, scope: ParticleScope, viewHeight: number): Wire[] {
  const same = (point: Vector): Vector => point;
  const frame = {
    ySign: 1,
    scale: 1,
    anchor: [0, 0, 0],
    pointToWorld: same,
    pointFromWorld: same,
    normalFromWorld: (normal: Vector) => ({ normal, push: normal }),
  };
  const probes = sample(PROBES, (random) => {
    const [from, to] = ['from', 'to'].map((end) =>
      [0, 1, 2].map((axis) => mul(sub(random(end + axis), 0.5), viewHeight * 1.5)),
    );
    const { touches, point } = colliders.lower(collider, ANYWHERE, scope, { ...frame, from, to });
    return [select(touches, 1, 0), ...point];
  });
  return probes.flatMap(([touches, ...point]) => (touches ? [[point]] : []));
}

export function outlineCollider(collider: Collider, scope: ParticleScope, viewHeight: number): Wire[] {
  const outline = OUTLINES[collider.type];
  return outline
    ? outline(new Constants(collider, scope), viewHeight)
    : probeCollider(collider, scope, viewHeight);
}

export const isInWorld = (collider: Collider): boolean =>
  collider.type === 'map' || ('space' in collider && collider.space === 'world');
