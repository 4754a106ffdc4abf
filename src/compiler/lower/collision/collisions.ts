import { add, and, div, less, max, not, or, select, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { chooseMotion, follow, type Arc, type Motion } from '../../ir/library/arc.js';
import { choose, minus, plus, times, ZERO } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import type { Hit } from '../../modules/colliders/collider.js';
import type { ParticleScope } from '../../modules/keys.js';
import { slideInCrease } from './crease.js';
import { carriedOn, longer, seenAtRest, seenMoving, shareLeft, shoveOf, type Moments } from './moving.js';
import { followTerrain } from './terrain.js';
import type { Context } from '../context.js';
import type { Frame } from '../frame.js';
import { NEVER } from '../motion/motion-model.js';
import { detectorOf, type Detector } from './detection.js';
import { chooseArc, respond, timeOfHit } from './response.js';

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

export function chooseIncident(condition: Bool, a: Incident, b: Incident): Incident {
  return { time: select(condition, a.time, b.time), ...chooseMotion(condition, a, b) };
}

function firstOf(earlier: Incident, happens: Bool, time: F32, motion: Motion): Incident {
  const isFirst = and(happens, not(less(earlier.time, NEVER)));
  return chooseIncident(isFirst, { ...motion, time }, earlier);
}

/** Follows one tick's arc through up to two bounces. */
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
  // The faces of a box meet at right angles, so a slide on one disturbs that on the other only by its friction.
  const [{ curvature, friction }] = hits;
  if (list.length > 1 || lifted || (hasCorners && curvature === 0 && friction !== 0)) {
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
