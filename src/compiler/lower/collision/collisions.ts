import {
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
  sqrt,
  sub,
} from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { chooseMotion, follow, type Arc, type Motion } from '../../ir/library/arc.js';
import { transform, transpose } from '../../ir/library/matrix.js';
import { saturate } from '../../ir/library/scalar.js';
import { choose, dot, length, minus, plus, times, ZERO, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { Hit } from '../../modules/colliders/collider.js';
import { placesOf, within, type ParticleScope } from '../../modules/keys.js';
import { colliders } from '../../modules/registries.js';
import { slideInCrease } from './crease.js';
import { bend, slideRound, swing } from './curved-sliding.js';
import { isMover } from './movers.js';
import {
  carriedOn,
  longer,
  meetMover,
  seenAtRest,
  seenMoving,
  shareLeft,
  shoveOf,
  type Moments,
} from './moving.js';
import { followTerrain } from './terrain.js';
import type { Context } from '../context.js';
import { directionFromWorld, pointFromWorld, pointToWorld, type Frame } from '../frame.js';
import { presentOf, ySignOf } from '../inputs.js';
import { NEVER } from '../motion/motion-model.js';

/** A contact `time` seconds into an arc, with the particle's motion just after it. */
export interface Incident extends Motion {
  readonly time: F32;
}

/** The result of testing one arc against all colliders. */
export interface Outcome {
  /** The first contact of any kind. The arc is valid up to it. */
  readonly touch: Incident;
  /** The first collision. Resting and sliding do not count. */
  readonly impact: Incident;
  /** When the particle is killed. */
  readonly killTime: F32;
  /** The share of its lifetime that the collisions take. */
  readonly lifetimeLoss?: F32;
  readonly end: Motion;
}

/** An arc to follow for `duration`. Nothing is hit after `lifeLeft`, when the particle has died of age. */
export interface Flight {
  readonly arc: Arc;
  readonly duration: F32;
  readonly lifeLeft: F32;
}

/** Both arcs must have the same drag. */
function chooseArc(condition: Bool, a: Arc, b: Arc): Arc {
  return {
    ...b,
    ...chooseMotion(condition, a, b),
    acceleration: choose(condition, a.acceleration, b.acceleration),
  };
}

export function chooseIncident(condition: Bool, a: Incident, b: Incident): Incident {
  return { time: select(condition, a.time, b.time), ...chooseMotion(condition, a, b) };
}

function firstOf(earlier: Incident, happens: Bool, time: F32, motion: Motion): Incident {
  const isFirst = and(happens, not(less(earlier.time, NEVER)));
  return chooseIncident(isFirst, { ...motion, time }, earlier);
}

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

/**
 * Fits a parabola to the height above the surface. Taking the time from the straight chord would add energy at every
 * bounce.
 */
export function timeOfHit(arc: Arc, to: Vector, duration: F32, hit: Hit): F32 {
  const { point, normal, share, curvature, terrains } = hit;
  // Ignores a height that is only rounding. Otherwise a slide would begin each tick with a fall, which slows it.
  const before = max(sub(dot(minus(arc.position, point), normal), 1e-6), 0);
  const after = dot(minus(to, point), normal);
  const rising = dot(arc.velocity, normal);
  const sag = div(sub(sub(after, before), mul(rising, duration)), mul(duration, duration));
  const root = sqrt(max(sub(mul(rising, rising), mul(mul(4, sag), before)), 0));
  const time = select(
    less(rising, 0),
    div(mul(2, before), sub(root, rising)),
    div(add(rising, root), mul(-2, sag)),
  );
  // A slide round a curve need not go below the tangent plane at all, and then the parabola is only rounding.
  const isSliding = terrains
    ? equal(share, 0)
    : curvature === 0
      ? 0
      : and(less(0, curvature), equal(share, 0));
  return select(hit.isAlong, mul(share, duration), select(isSliding, 0, min(duration, max(0, time))));
}

/** The collision response: the arc on which the particle leaves a hit. */
export function respond(
  arc: Arc,
  to: Vector,
  duration: F32,
  time: F32,
  hit: Hit,
): { leaving: Arc; isImpact: Bool } {
  const { normal, push, friction } = hit;
  // The hit point comes from the chord, which is known to be clear up to there. The arc itself may not be.
  const reached = plus(
    arc.position,
    times(minus(to, arc.position), min(hit.share, max(0, div(time, duration)))),
  );
  const onPlane = minus(reached, times(push, dot(minus(reached, hit.point), normal)));
  const isFlat = hit.curvature === 0;
  const position = isFlat ? onPlane : plus(hit.point, bend(minus(onPlane, hit.point), hit).move);

  const arriving = follow(arc, time, TICK).velocity;
  const rising = dot(arriving, normal);
  const press = max(neg(dot(arc.acceleration, normal)), 0);
  // The speed that the force into the surface gives in one tick. A slower bounce would only be jitter.
  const swung = swing(arriving, hit);
  const creep = add(mul(press, TICK), swung.creep);
  const isImpact = less(add(mul(creep, 1.5), 1e-6), neg(rising));
  const rebound = max(rising, mul(neg(rising), hit.bounce));
  const rests = less(rebound, creep);
  const along = times(minus(arriving, times(push, rising)), select(isImpact, saturate(sub(1, friction)), 1));

  // Coulomb friction, which stops a slide but never reverses it.
  const left = max(sub(duration, time), 1e-6);
  const sliding = plus(arc.acceleration, times(push, press));
  const coasted = plus(along, times(sliding, left));
  const braking =
    friction === 0
      ? 0
      : min(div(1, left), div(mul(friction, add(press, swung.press)), max(length(coasted), 1e-9)));
  const leaving = {
    position,
    velocity: plus(along, times(push, select(rests, 0, rebound))),
    acceleration: choose(rests, minus(sliding, times(coasted, braking)), arc.acceleration),
    drag: arc.drag,
  };
  if (isFlat) return { isImpact, leaving };
  const round = slideRound(leaving, arc.acceleration, left, hit);
  return { isImpact, leaving: chooseArc(and(rests, less(0, hit.curvature)), round, leaving) };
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

export function lowerCollisions(
  context: Context,
  scope: ParticleScope,
  frame: Frame,
  { arc, duration, lifeLeft }: Flight,
  moments?: Moments,
): Outcome {
  const list = context.file.colliders ?? [];
  const hits: Hit[] = [];
  const detectAny = detectorOf(context, scope, frame, undefined, moments);
  const detect: Detector = (from, target, isMoving) =>
    detectAny(from, target, isMoving, hits.length > 0, hits.length ? shareLeft(elapsed, duration) : 1);

  // A particle that leaves one convex solid does not come back to it within the tick. Corners take two bounces.
  let hasCorners = false;
  const { acceleration } = arc;
  let touch: Incident = { ...arc, time: NEVER };
  let impact = touch;
  let killTime: F32 = NEVER;
  let lifetimeLoss: F32 = 0;
  let elapsed: F32 = 0;
  let isMoving = less(0, lifeLeft);
  /** Among fields: where the tick ends unless more is hit. */
  let lifted: Motion | undefined;
  /** What moving colliders add to the rest of the arc, and the longest way that any that was hit has yet to go. */
  let shove = ZERO;
  let carry = ZERO;
  const arcEnd = (): Motion => {
    const { position, velocity } = follow(arc, sub(duration, elapsed), TICK);
    return { position: plus(position, shove), velocity };
  };
  const endAfter = (hit: Hit, otherwise: Motion): Motion =>
    chooseMotion(isMoving, followTerrain(arc, arcEnd(), acceleration, hit), otherwise);
  for (let bounce = 0; bounce < (hasCorners ? 2 : 1); bounce++) {
    const [before, left] = [arc, sub(duration, elapsed)];
    const to = (lifted ?? arcEnd()).position;
    const hit = detect(arc.position, to, isMoving);
    hasCorners = hit.isConcave;
    hits.push(hit);
    const { shift = ZERO, velocity: pace = ZERO } = hit;
    const closing = times(minus(shift, shove), div(1, max(left, 1e-9)));
    const time = timeOfHit(seenMoving(arc, closing, shift), to, left, hit);
    const { leaving: seen, isImpact } = respond(seenMoving(arc, pace, shift), to, left, time, hit);
    const rest = shareLeft(time, left);
    const leaving = seenAtRest(seen, pace, times(shift, rest));
    const at = add(elapsed, time);
    const happens = and(hit.touches, less(at, lifeLeft));
    const kills = and(happens, hit.kills);
    // A killed particle keeps its velocity. If that jumped at the death, rounding would decide which value a child
    // inherits.
    const velocity = choose(hit.kills, follow(arc, time, TICK).velocity, leaving.velocity);
    const after = { ...leaving, velocity };
    touch = firstOf(touch, happens, at, after);
    impact = firstOf(impact, and(happens, or(isImpact, hit.kills)), at, leaving);
    killTime = select(kills, at, killTime);
    lifetimeLoss = add(lifetimeLoss, select(and(happens, isImpact), hit.lifetimeLoss, 0));
    elapsed = select(happens, at, elapsed);
    arc = chooseArc(happens, after, arc);
    if (moments) {
      shove = choose(happens, shoveOf(hit, times(shift, rest), sub(left, time), times(shove, rest)), shove);
      carry = choose(happens, times(longer(carry, shift), rest), carry);
    }
    isMoving = and(happens, not(kills));
    if (hit.terrains && !lifted) lifted = endAfter(hit, follow(before, duration, TICK));
  }
  // The faces of a box meet at right angles, where a slide on one does not disturb that on the other.
  if (list.length > 1 || lifted) {
    const { holds, slide } = slideInCrease(arc, acceleration, sub(duration, elapsed), hits, carry);
    arc = chooseArc(and(isMoving, holds), slide, arc);
  }
  const end = lifted ? endAfter(hits[1], lifted) : arcEnd();
  // A wedged particle stays where it is for the rest of the tick, so it cannot tunnel.
  const third = hasCorners ? detect(arc.position, end.position, isMoving) : undefined;
  const waits = or(less(killTime, NEVER), third?.touches ?? 0);
  const waiting = moments && third ? carriedOn(arc, carry, [...hits, third], detect) : arc;
  return { touch, impact, killTime, lifetimeLoss, end: chooseMotion(waits, waiting, end) };
}
