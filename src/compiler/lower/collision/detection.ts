// Finds which of an emitter's colliders a straight move meets first.
import { and, div, less, max, not, or, select } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { transform, transpose } from '../../ir/library/matrix.js';
import { choose, length, times, ZERO, type Vector } from '../../ir/library/vector.js';
import type { Hit } from '../../modules/colliders/collider.js';
import { placesOf, within, type ParticleScope } from '../../modules/keys.js';
import { colliders } from '../../modules/registries.js';
import { isMover } from './movers.js';
import { meetMover, type Moments } from './moving.js';
import type { Context } from '../context.js';
import { directionFromWorld, pointFromWorld, pointToWorld, type Frame } from '../frame.js';
import { presentOf, ySignOf } from '../inputs.js';

function nearer(a: Hit, b: Hit): Hit {
  const isB = and(b.touches, or(not(a.touches), less(b.share, a.share)));
  const either = (ofA: Bool, ofB: Bool): Bool => (ofA === ofB ? ofA : or(and(isB, ofB), and(not(isB), ofA)));
  return {
    touches: or(a.touches, b.touches),
    share: select(isB, b.share, a.share),
    point: choose(isB, b.point, a.point),
    normal: choose(isB, b.normal, a.normal),
    push: choose(isB, b.push, a.push),
    isConcave: true,
    curvature: select(isB, b.curvature, a.curvature),
    straight: choose(isB, b.straight, a.straight),
    isAlong: either(a.isAlong, b.isAlong),
    bounce: select(isB, b.bounce, a.bounce),
    friction: select(isB, b.friction, a.friction),
    kills: either(a.kills, b.kills),
    lifetimeLoss: select(isB, b.lifetimeLoss, a.lifetimeLoss),
    shift: choose(isB, b.shift ?? ZERO, a.shift ?? ZERO),
    velocity: choose(isB, b.velocity ?? ZERO, a.velocity ?? ZERO),
    terrains: a.terrains && b.terrains ? [...a.terrains, ...b.terrains] : (a.terrains ?? b.terrains),
  };
}

/** Gives what a straight move would meet first, if it `touches`. It takes the share `left` of the tick. */
export type Detector = (
  from: Vector,
  target: Vector,
  isMoving: Bool,
  hasBounced?: boolean,
  left?: F32,
) => Hit;

/** For the emitter's colliders at these `indices`, or for all of them. */
export function detectorOf(
  context: Context,
  scope: ParticleScope,
  frame: Frame,
  indices?: readonly number[],
  moments?: Moments,
): Detector {
  const list = context.file.colliders ?? [];
  const places = placesOf(list, within(context.place, 'colliders'));
  return (from, target, isMoving, hasBounced = false, left = 1) => {
    const sweep = {
      from,
      hasBounced,
      // A dead particle does not move, so that the host is not asked about its cell.
      to: choose(isMoving, target, from),
      ySign: ySignOf(context.graph),
      scale: frame.scale,
      anchor: presentOf(context.graph).anchor,
      pointToWorld: (point: Vector) => pointToWorld(frame, point),
      pointFromWorld: (point: Vector) => pointFromWorld(frame, point),
      normalFromWorld(normal: Vector) {
        const rise = transform(transpose(frame.basis), normal);
        const slope = max(length(rise), 1e-20);
        return { normal: times(rise, div(1, slope)), push: times(directionFromWorld(frame, normal), slope) };
      },
    };
    const hit = (indices ?? [...list.keys()])
      .map((i) =>
        moments && isMover(list[i], context.params)
          ? meetMover(list[i], places[i], moments, frame, sweep, left)
          : colliders.lower(list[i], places[i], scope, sweep),
      )
      .reduce(nearer);
    return { ...hit, touches: and(hit.touches, isMoving) };
  };
}
