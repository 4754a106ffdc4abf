import * as v from 'valibot';
import { abs, and, atMost, div, less, max, min, mul, neg, or, select, sub } from '../../ir/builder.js';
import { transform, transpose } from '../../ir/library/matrix.js';
import { clamp, saturate } from '../../ir/library/scalar.js';
import { choose, dot, minus, normalize, plus, times, type Vector } from '../../ir/library/vector.js';
import { described } from '../schema.js';
import { extent3 } from '../values/schema.js';
import { BODY_KEYS, collide, defineCollider, type Contact } from './collider.js';
import { poseOf, withMargin } from './pose.js';
import { greatest, least } from '../../ir/library/reductions.js';

const AXES = [0, 1, 2];

interface Corners {
  readonly low: Vector;
  readonly high: Vector;
}

/**
 * The slab test. For each axis: the move's direction, and the fractions of it at which it enters and leaves the slab.
 */
function slabs(
  { low, high }: Corners,
  from: Vector,
  move: Vector,
): Record<'heading' | 'enter' | 'leave', Vector> {
  const inverse = move.map((x) => div(1, select(less(abs(x), 1e-12), 1e-12, x)));
  const [atLow, atHigh] = [low, high].map((face) => AXES.map((i) => mul(sub(face[i], from[i]), inverse[i])));
  return {
    heading: inverse.map((x) => select(less(x, 0), -1, 1)),
    enter: AXES.map((i) => min(atLow[i], atHigh[i])),
    leave: AXES.map((i) => max(atLow[i], atHigh[i])),
  };
}

/** The normal along the axis with the highest score, to that axis's side. */
function bestFace(scores: Vector, sides: Vector): Vector {
  const [x, y, z] = AXES.map((axis) => AXES.map((i) => (i === axis ? sides[i] : 0)));
  return choose(less(max(scores[0], scores[1]), scores[2]), z, choose(less(scores[0], scores[1]), y, x));
}

/** How far a point lies beyond the nearer face of each axis. Negative within. */
const beyond = ({ low, high }: Corners, point: Vector): Vector =>
  AXES.map((i) => max(sub(low[i], point[i]), sub(point[i], high[i])));

/** Puts a point exactly on the face that looks towards `outwards`. */
const onFace = ({ low, high }: Corners, point: Vector, outwards: Vector): Vector =>
  AXES.map((i) => select(less(outwards[i], 0), low[i], select(less(0, outwards[i]), high[i], point[i])));

function solid(corners: Corners, from: Vector, to: Vector): Contact {
  const move = minus(to, from);
  const { heading, enter, leave } = slabs(corners, from, move);
  const entry = greatest(enter);
  const crosses = and(atMost(0, entry), atMost(entry, least(leave)));
  const gaps = beyond(corners, from);
  const startsInside = less(greatest(gaps), 0);
  const nearerSides = AXES.map((i) =>
    select(less(sub(from[i], corners.low[i]), sub(corners.high[i], from[i])), -1, 1),
  );
  const normal = bestFace(
    choose(startsInside, gaps, enter),
    choose(startsInside, nearerSides, times(heading, -1)),
  );
  const share = saturate(entry);
  const point = onFace(corners, plus(from, times(move, share)), normal);
  return {
    touches: and(or(crosses, startsInside), less(dot(minus(to, point), normal), 0)),
    share,
    point,
    normal,
  };
}

function container(corners: Corners, from: Vector, to: Vector): Contact {
  const move = minus(to, from);
  const { heading, leave } = slabs(corners, from, move);
  const outwards = bestFace(
    leave.map((x) => neg(x)),
    heading,
  );
  const exit = saturate(least(leave));
  const nearest = AXES.map((i) => clamp(from[i], corners.low[i], corners.high[i]));
  const startsOutside = less(1e-12, greatest(beyond(corners, from)));
  return {
    touches: less(0, greatest(beyond(corners, to))),
    share: select(startsOutside, 0, exit),
    point: choose(startsOutside, nearest, onFace(corners, plus(from, times(move, exit)), outwards)),
    normal: choose(startsOutside, normalize(minus(nearest, from)), times(outwards, -1)),
    isConcave: true,
  };
}

export const box = defineCollider(
  {
    type: described('A solid box, or a container with `inside`.', v.literal('box')),
    size: described(
      'The length of its edges: one number, or one for each axis. Default: 1.',
      v.optional(extent3),
    ),
    ...BODY_KEYS,
  },
  (keys, sweep) =>
    collide(keys, sweep, keys.config.space, (from, to, anchor) => {
      const pose = poseOf(keys, anchor);
      // Turning about the origin, and not the centre, keeps rounding within the skin even for a very large box.
      const toOwn = (point: Vector): Vector => transform(transpose(pose.axes), point);
      const center = toOwn(pose.center);
      const size = keys.sized('size', [1, 3], [1]);
      const half = AXES.map((i) => withMargin(keys, mul(abs(size[i] ?? size[0]), 0.5)));
      const corners = { low: minus(center, half), high: plus(center, half) };
      const contact = (keys.config.inside ? container : solid)(corners, toOwn(from), toOwn(to));
      const [point, normal] = [contact.point, contact.normal].map((own) => transform(pose.axes, own));
      if (!pose.isOblique) return { ...contact, point, normal };
      // Rounded axes are not quite square, which would make a particle at rest creep.
      const error = transform(pose.axes, minus(contact.point, toOwn(point)));
      return { ...contact, point: plus(point, error), normal };
    }),
);
