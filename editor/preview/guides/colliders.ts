import type { EmitterFile } from 'iskra';
import { colliders, mul, select, sub, type ParticleScope, type Vector } from 'iskra/tools';
import { ANYWHERE, Constants } from '../effect/constants.js';
import { floor } from '../effect/floor.js';
import { AXES, ORIGIN, scaled, sum, unit, type Point } from '../view/vectors.js';
import { turnedFrame } from './frames.js';
import { sample } from './sample.js';
import { arc, ball, edges, lattice, placed, planeAcross, type Wire } from './wires.js';

type Collider = NonNullable<EmitterFile['colliders']>[number];

const PROBES = 600;
const [X, Y, Z] = AXES;

/** A patch of the endless plane, and a stroke towards its open side. */
function plane(point: Point, normal: Point, viewHeight: number): Wire[] {
  const stroke = [point, sum(point, scaled(normal, viewHeight / 30))];
  return [...lattice(point, planeAcross(normal), viewHeight * 0.6, 6), stroke];
}

/** Two rims, and two outlines that cross at the tips. */
function capsule(radius: number, height: number): Wire[] {
  const [top, bottom] = [1, -1].map((side) => scaled(Y, side * Math.max(height / 2 - radius, 0)));
  const outlines = [X, Z].map((u) => [
    ...arc(radius, [u, Y], top, 0, 180),
    ...arc(radius, [u, Y], bottom, 180, 360),
  ]);
  return [
    ...outlines.map((wire) => [...wire, wire[0]]),
    ...[top, bottom].map((end) => arc(radius, [X, Z], end)),
  ];
}

/** Turns wires about the origin by the collider's rotation, and moves them to the place that `key` gives. */
const posed = (wires: Wire[], keys: Constants, key = 'center'): Wire[] =>
  placed(wires, turnedFrame(keys.vector(key), keys.vector('rotation')));

/** Colliders with a plain geometry are drawn as lines. Any other shows where particles would touch it. */
const OUTLINES: Record<string, (keys: Constants, viewHeight: number) => Wire[]> = {
  plane: (keys, viewHeight) =>
    posed(plane(ORIGIN, unit(keys.vector('normal', [0, 1, 0])), viewHeight), keys, 'point'),
  sphere: (keys) => ball(keys.number('radius', 1), keys.vector('center')),
  box: (keys) => posed(edges(keys.extent('size', 3)), keys),
  capsule: (keys) => posed(capsule(keys.number('radius', 0.5), keys.number('height', 2)), keys),
  // Their shapes are in their grids, which a module's values do not show.
  sdf: () => [],
  heightfield: () => [],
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
