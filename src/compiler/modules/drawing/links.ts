// One quad draws a dot, a link or a triangle: see plan/links.ts. Lengths on screen are in device pixels times w, and each pixel
// divides by its own w, so they hold under perspective, and for a link that passes the camera.
import { SCENE_WORDS } from '../../../plan/draw.js';
import { APEX_COLUMNS, LINK_COLUMNS } from '../../../plan/links.js';
import { abs, add, and, div, equal, less, max, min, mul, neg, or, select, sub } from '../../ir/builder.js';
import { Stage, type F32 } from '../../ir/graph.js';
import { saturate } from '../../ir/library/scalar.js';
import { choose, dot, length, minus, plus, times, type Vector } from '../../ir/library/vector.js';
import type { Keys } from '../keys.js';
import type { Shaped } from '../schema.js';
import { determinant } from './camera.js';
import { finiteOrZero } from './finite.js';
import type { LINK_KEYS, LOOK_KEYS } from './keys.js';
import type { DrawnParticle, Surface } from './surface.js';

type LinkKeys = Keys<Shaped<typeof LINK_KEYS & typeof LOOK_KEYS>>;

function addSearchColumns(keys: LinkKeys, particle: DrawnParticle): void {
  const { stages, scale } = particle;
  const { to, reach, color } = keys.config;
  const scaled = (value: F32): F32 => finiteOrZero(mul(value, scale));
  stages.column(LINK_COLUMNS.distance, scaled(keys.number('distance', 1)));
  stages.column('size1', scaled(abs(keys.number('width'))));
  stages.columns(
    LINK_COLUMNS.color,
    color === undefined ? particle.color : keys.color('color').map(finiteOrZero),
  );
  if (reach !== undefined) {
    stages.column(LINK_COLUMNS.reach, scaled(keys.number('reach')));
    stages.columns(LINK_COLUMNS.toPoint, minus(particle.pointInHost(keys.vector('to')), particle.position));
  } else if (to !== undefined)
    keys.refuse(['to'], 'links to a point need "reach": how near to it a particle must be');
}

/** A unit vector on screen, from one point of clip space along a step. Either end may lie behind the camera. */
function tangentOf({ stages }: DrawnParticle, start: Vector, stride: Vector): Vector {
  const onScreen = stages.camera.toPixels(minus(times(stride, start[3]), times(start, stride[3])));
  const size = length(onScreen);
  return choose(less(1e-15, size), times(onScreen, div(1, max(size, 1e-15))), [1, 0]);
}

export function lowerLinks(keys: LinkKeys, particle: DrawnParticle): Surface {
  const { stages, sizeUnit } = particle;
  const { camera } = stages;
  const position = stages.columns('position', particle.position);
  const direction = stages.columns('direction', [0, 0, 0]);
  const size = stages.column('size0', particle.size[0]);
  const color = stages.columns('color', particle.color);
  addSearchColumns(keys, particle);

  const [end, side] = stages.corner('position', 2);
  const share = add(mul(end, 0.5), 0.5);
  const isDot = equal(dot(direction, direction), 0);
  const [start, stride] = [camera.project(position, 1), camera.project(direction, 0)];
  const center = plus(start, times(stride, share));
  const w = max(center[3], 0);
  const tangent = tangentOf(particle, start, stride);
  const left = [neg(tangent[1]), tangent[0]];

  const axes = camera.axesOf(sizeUnit, center[3]);
  const perUnit = mul(
    length(axes.map((axis) => dot(left, camera.toPixels(axis)))),
    sizeUnit === 'pixels' ? select(less(center[3], 0), -1, 1) : 1,
  );
  const given = mul(abs(camera.scaled(sizeUnit, size)), perUnit);
  // A terminal's pixels are far larger than those of CSS.
  const hairline = mul(max(stages.scene(SCENE_WORDS.pixelRatio, 1, Stage.primitive)[0], 1), center[3]);
  const half = mul(keys.config.width === undefined ? select(isDot, given, hairline) : given, 0.5);

  // What is under a pixel wide is drawn a pixel wide and fainter. Half a pixel more all round smooths the edge.
  const spread = add(max(half, mul(w, 0.5)), mul(w, 0.5));
  const step = times(plus(times(left, side), times(tangent, select(isDot, end, 0))), spread);
  const snap = camera.snapOf(times(plus(camera.toPixels(center), step), div(1, max(w, 1e-9))));
  const snapped = plus(step, times(snap, w));
  const offset = camera.fromPixels(snapped);

  const inverseW = div(1, stages.varying(center[3]));
  const [across, along, radius] = [dot(snapped, left), select(isDot, dot(snapped, tangent), 0), half].map(
    (value) => mul(stages.varying(value), inverseW),
  );
  const thinness = min(mul(radius, 2), 1);
  const inside = saturate(sub(add(max(radius, 0.5), 0.5), length([across, along])));
  const [x, y] = camera.axesOf('world', 1);
  const toTop = select(isDot, 0, select(less(mul(determinant(x, y), camera.up), 0), -0.5, 0.5));
  const surface = {
    clip: plus(center, [...offset, camera.toClip([...camera.fromClip(offset), 0], 0)[2], 0]),
    depth: camera.depthOf(plus(position, times(direction, share)), 1),
    visible: and(
      less(0, color[3]),
      less(0, keys.config.width === undefined ? select(isDot, abs(size), 1) : abs(size)),
    ),
    color,
    uv: [stages.varying(select(isDot, 0.5, share)), sub(0.5, div(mul(across, toTop), max(radius, 0.5)))],
    cover: mul(mul(inside, thinness), max(thinness, select(isDot, 0, 1))),
  };
  if (keys.config.fill === undefined) return surface;

  stages.columns(LINK_COLUMNS.fill, keys.color('fill').map(finiteOrZero));
  const apex = stages.columns(APEX_COLUMNS, [0, 0, 0]);
  const isTriangle = less(0, dot(apex, apex));
  // Two corners of the quad meet at the start.
  const reach = times(choose(less(side, 0), direction, apex), share);
  return {
    clip: choose(isTriangle, plus(start, camera.project(reach, 0)), surface.clip),
    depth: select(isTriangle, camera.depthOf(plus(position, reach), 1), surface.depth),
    visible: or(and(isTriangle, less(0, color[3])), surface.visible),
    color,
    uv: choose(isTriangle, [0.5, 0.5], surface.uv),
    cover: select(isTriangle, 1, surface.cover),
  };
}
