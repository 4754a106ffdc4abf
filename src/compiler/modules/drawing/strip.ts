// What the draw types that join points share. A corner looks at the points on both sides of its own, so two
// segments that meet work out the very same edge and leave no crack.
import {
  abs,
  add,
  and,
  div,
  equal,
  less,
  max,
  min,
  mul,
  neg,
  not,
  or,
  select,
  sub,
} from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { saturate } from '../../ir/library/scalar.js';
import { choose, dot, length, minus, normalize, plus, times, type Vector } from '../../ir/library/vector.js';
import { Keys } from '../keys.js';
import type { Value } from '../values/schema.js';
import { determinant } from './camera.js';
import { finiteOrZero } from './finite.js';
import type { DrawStages } from './stages.js';
import type { DrawnParticle, Surface } from './surface.js';

/** The columns of one point, as a vertex sees them. */
interface Point {
  readonly position: Vector;
  readonly width: F32;
  readonly along: F32;
  readonly color: Vector;
}

interface AlongKeys {
  readonly widthAlong?: Value;
  readonly colorAlong?: Value;
}

/** `along` runs from 0 at the head of the strip to 1 at its tail. */
export function pointOf(keys: Keys<AlongKeys>, particle: DrawnParticle, position: Vector, along: F32): Point {
  const { stages, size, color } = particle;
  const atPoint = new Keys(keys.config, keys.place, {
    ...keys.scope,
    progress: () => along,
    lookUp: (name) => (name === 'along' ? [along] : keys.scope.lookUp(name)),
  });
  const tint = atPoint.color('colorAlong');
  return {
    position: stages.columns('position', position),
    width: stages.column('size0', finiteOrZero(mul(size[0], atPoint.number('widthAlong', 1)))),
    color: stages.columns(
      'color',
      color.map((channel, i) => finiteOrZero(mul(channel, tint[i]))),
    ),
    along: stages.column('along', along),
  };
}

const differ = (a: Bool, b: Bool): Bool => and(or(a, b), not(and(a, b)));

/** The way of the strip between a point and one neighbour, as a unit vector on screen. Zero where there is none. */
function forwardsOf(stages: DrawStages, point: Point, center: Vector, step: -1 | 1): Vector {
  const { isJoined, read } = stages.neighbour(step);
  const there = stages.camera.project(read(point.position), 1);
  const stride = minus(there, center);
  const onScreen = stages.camera.toPixels(minus(times(stride, center[3]), times(center, stride[3])));
  const isApart = less(mul(abs(mul(center[3], there[3])), 1e-3), length(onScreen));
  return choose(and(isJoined, isApart), times(normalize(onScreen), step), [0, 0]);
}

/** A strip that faces the camera. Whichever way `along` runs, the texture is not mirrored. */
export function stripSurface({ stages, sizeUnit }: DrawnParticle, point: Point): Surface {
  const { camera } = stages;
  const [side, end] = stages.corner('position', 2);
  const isFirst = equal(end, 0);
  const center = camera.project(point.position, 1);
  const [before, after] = [stages.neighbour(-1), stages.neighbour(1)];
  const [arriving, leaving] = [forwardsOf(stages, point, center, -1), forwardsOf(stages, point, center, 1)];
  const mean = plus(arriving, leaving);
  const tangent = choose(less(1e-4, length(mean)), normalize(mean), choose(isFirst, leaving, arriving));
  const outwards = select(isFirst, select(before.isJoined, 0, -1), select(after.isJoined, 0, 1));
  const [[alongBefore], [alongAfter]] = [before.read([point.along]), after.read([point.along])];
  const runsBack = less(select(isFirst, sub(alongAfter, point.along), sub(point.along, alongBefore)), 0);

  const axes = camera.axesOf(sizeUnit, 1);
  const handedness = mul(select(less(determinant(axes[0], axes[1]), 0), -1, 1), camera.up);
  const normal = times([neg(tangent[1]), tangent[0]], handedness);
  const depth = max(center[3], 0);
  // Pixels times w, as are `across` and the varyings. A pixel divides by w, so that they vary evenly on screen.
  const perUnit = mul(
    length(axes.map((axis) => dot(normal, camera.toPixels(axis)))),
    sizeUnit === 'pixels' ? depth : 1,
  );
  const reach = mul(abs(camera.scaled(sizeUnit, point.width)), mul(perUnit, 0.5));
  const across = mul(side, add(reach, mul(depth, 0.5)));
  const offset = camera.fromPixels(
    plus(times(normal, across), times(tangent, mul(outwards, mul(depth, 0.5)))),
  );

  const inverseW = div(1, stages.varying(center[3]));
  const fromMiddle = mul(
    stages.varying(select(differ(less(point.width, 0), runsBack), neg(across), across)),
    inverseW,
  );
  const halfWidth = mul(stages.varying(reach), inverseW);
  // Each is 1, but falls to 0 half a pixel beyond one end of the strip.
  const [head, tail] = [min(add(1, outwards), 1), min(sub(1, outwards), 1)].map((atVertex) => {
    const share = stages.varying(atVertex);
    return saturate(div(share, max(length(stages.gradientOf(share)), 1e-6)));
  });
  const sides = min(max(0, sub(add(halfWidth, 0.5), abs(fromMiddle))), min(mul(halfWidth, 2), 1));
  return {
    clip: plus(center, [...offset, 0, 0]),
    visible: 1,
    color: point.color,
    uv: [stages.varying(point.along), sub(0.5, div(mul(fromMiddle, 0.5), max(halfWidth, 1e-4)))],
    cover: mul(sides, mul(head, tail)),
  };
}
