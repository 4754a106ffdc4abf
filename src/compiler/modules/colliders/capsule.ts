// A tube with a half of a sphere, a cap, on each end. A move is first tested against the endless tube. If it meets
// that beyond an end, the cap of that end is the only part that it can meet.
import * as v from 'valibot';
import { abs, add, and, atMost, div, less, max, mul, neg, not, or, select, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { clamp, saturate } from '../../ir/library/scalar.js';
import { choose, dot, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { magnitude } from '../values/schema.js';
import { BODY_KEYS, collide, defineCollider, type Contact } from './collider.js';
import { poseOf, withMargin } from './pose.js';
import { crossing, outwardsOf, withinSkin } from './round.js';
import { perpendicular } from '../../ir/library/geometry.js';

/** The spine joins the centres of the caps. Points are measured from its middle. */
interface Capsule {
  readonly axis: Vector;
  /** At right angles to the axis. */
  readonly side: Vector;
  /** Half the length of the spine. */
  readonly half: F32;
  readonly radius: F32;
}

interface Meeting extends Omit<Contact, 'point'> {
  /** The point of the spine that is nearest to the contact. */
  readonly core: Vector;
}

const across = ({ axis }: Capsule, vector: Vector): Vector => perpendicular(vector, axis);

const coreOf = ({ axis, half }: Capsule, point: Vector): Vector =>
  times(axis, clamp(dot(point, axis), neg(half), half));

const isWithin = (offset: Vector, radius: F32): Bool => less(dot(offset, offset), mul(radius, radius));

function solid(capsule: Capsule, start: Vector, move: Vector): Meeting {
  const { axis, half, radius } = capsule;
  const at = (share: F32): Vector => plus(start, times(move, share));
  const tube = crossing(across(capsule, start), across(capsule, move), radius, false);
  const isSide = less(abs(dot(at(tube.share), axis)), half);
  const cap = crossing(minus(start, coreOf(capsule, at(tube.share))), move, radius, false);
  const crosses = or(and(isSide, tube.crosses), and(not(isSide), cap.crosses));
  const share = select(isSide, tube.share, cap.share);
  const core = coreOf(capsule, at(share));
  const normal = outwardsOf(minus(at(share), core), capsule.side);
  const startsInside = isWithin(minus(start, coreOf(capsule, start)), radius);
  const touches = and(or(crosses, startsInside), less(dot(minus(at(1), core), normal), radius));
  return { touches, share, core, normal };
}

/** `inner` is the radius less a skin. */
function container(capsule: Capsule, start: Vector, move: Vector, inner: F32): Meeting {
  const { axis, half, radius } = capsule;
  const at = (share: F32): Vector => plus(start, times(move, share));
  const tube = crossing(across(capsule, start), across(capsule, move), inner, true);
  const last = at(select(tube.crosses, tube.share, select(isWithin(across(capsule, at(1)), radius), 1, 0)));
  const isSide = less(abs(dot(last, axis)), half);
  const cap = crossing(minus(start, coreOf(capsule, last)), move, inner, true);
  // A slide along the side runs into a cap without crossing anything.
  const towardsCap = times(axis, select(less(dot(last, axis), 0), -1, 1));
  const gap = sub(half, dot(start, towardsCap));
  const isAlong = and(not(or(isSide, cap.crosses)), atMost(0, gap));
  const toRim = saturate(div(gap, max(dot(move, towardsCap), 1e-12)));
  const share = select(isSide, tube.share, select(isAlong, toRim, cap.share));
  const core = coreOf(capsule, at(share));
  return {
    touches: not(isWithin(minus(at(1), coreOf(capsule, at(1))), radius)),
    share,
    core,
    normal: times(outwardsOf(minus(at(share), core), capsule.side), -1),
    isConcave: true,
    curvature: div(1, max(radius, 1e-6)),
    straight: choose(isSide, axis, ZERO),
    isAlong,
  };
}

export const capsule = defineCollider(
  {
    type: described(
      'A cylinder with rounded ends, standing along y. It is solid, or a container with `inside`.',
      v.literal('capsule'),
    ),
    radius: described('Default: 0.5.', v.optional(magnitude)),
    height: described(
      'The height from tip to tip. Below twice the radius, the capsule is a sphere. Default: 2.',
      v.optional(magnitude),
    ),
    ...BODY_KEYS,
  },
  (keys, sweep) =>
    collide(keys, sweep, keys.config.space, (from, to, anchor): Contact => {
      const { center, axes } = poseOf(keys, anchor);
      const own = max(keys.number('radius', 0.5), 0);
      const radius = withMargin(keys, own);
      const half = max(sub(mul(keys.number('height', 2), 0.5), own), 0);
      const shape = { side: axes[0], axis: axes[1], half, radius };
      const [start, move] = [minus(from, center), minus(to, from)];
      const { core, ...contact } = keys.config.inside
        ? container(shape, start, move, withinSkin(radius, from, sweep.from, [half]))
        : solid(shape, start, move);
      // A large capsule rounds coarsely even where its surface lies near the origin.
      const lift = add(keys.config.inside ? neg(radius) : radius, mul(add(radius, half), 5e-7));
      return { ...contact, point: plus(center, plus(core, times(contact.normal, lift))) };
    }),
);
