// Most ticks over a heightfield are simple, and take a fraction of the work of following the move cell by cell. So a
// tick is tried in four ways, from the cheapest: it is calm (high above the ground, or still), it glides, it bounces
// once, or it is traced. The CPU works out each way only for the particles that the earlier ones left.
import { and, equal, less, max, not, or, select, sub } from '../../ir/builder.js';
import type { Bool } from '../../ir/graph.js';
import { chooseMotion, follow, type Arc } from '../../ir/library/arc.js';
import { ZERO, type Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import { Grid } from '../../modules/fields/grid.js';
import type { ParticleScope } from '../../modules/keys.js';
import type { Context } from '../context.js';
import { pointToWorld, vectorToWorld, type Frame } from '../frame.js';
import { presentOf } from '../inputs.js';
import { isFixed, NEVER } from '../motion/motion-model.js';
import type { Trajectory } from '../motion/trajectory.js';
import { bounce } from './bouncing.js';
import { chooseIncident, type Flight, type Outcome } from './collisions.js';
import { glide } from './gliding.js';
import { andThen, type Ground } from './ground-plane.js';
import { detectorOf } from './detection.js';
import { manhattanLength } from '../../ir/library/reductions.js';

/** It lay still through the last tick, and nothing has changed that could move it. */
function staysStill({ frame, hit }: Ground, arc: Arc, last?: Trajectory): Bool {
  if (!last?.collided || frame.isLive || !isFixed(hit.friction)) return 0;
  const change = arc.acceleration.map((x, axis) =>
    x === last.arc.acceleration[axis] ? 0 : sub(x, last.arc.acceleration[axis]),
  );
  return and(
    equal(last.collided.touch.time, 0),
    less(manhattanLength([...arc.velocity, ...last.arc.velocity, ...change]), 1e-6),
  );
}

/** The whole move is over the highest sample. */
function isHigh({ grid, frame, anchor }: Ground, { arc, duration }: Flight): Bool {
  const end = grid.locate(pointToWorld(frame, follow(arc, duration, TICK).position), anchor);
  const move = vectorToWorld(frame, follow({ ...arc, position: ZERO }, duration, TICK).position);
  return less(grid.word('greatest'), sub(end[1], max(move[1], 0)));
}

function chooseOutcome(condition: Bool, a: Outcome, b: Outcome): Outcome {
  return {
    touch: chooseIncident(condition, a.touch, b.touch),
    impact: chooseIncident(condition, a.impact, b.impact),
    killTime: select(condition, a.killTime, b.killTime),
    end: chooseMotion(condition, a.end, b.end),
  };
}

/** The outcome of a tick, by the cheapest way that holds. `traced` holds for any, and is all there is with no heightfield. */
export function overGround(
  context: Context,
  scope: ParticleScope,
  frame: Frame,
  flight: Flight,
  traced: Outcome,
  last?: Trajectory,
): Outcome {
  const { colliders = [], wrap } = context.file;
  const index = colliders.findIndex(({ type }) => type === 'heightfield');
  const config = colliders[index];
  // The host is asked about a map in every tick, which takes the whole of `traced`.
  if (config?.type !== 'heightfield' || colliders.some(({ type }) => type === 'map')) return traced;
  if (traced.lifetimeLoss !== 0) return traced;

  const { arc, duration, lifeLeft } = flight;
  const isAlive = less(0, lifeLeft);
  const free = follow(arc, duration, TICK);
  const ground: Ground = {
    grid: new Grid(context.graph, config),
    frame,
    anchor: presentOf(context.graph).anchor,
    hit: detectorOf(context, scope, frame, [index])(arc.position, free.position, isAlive),
  };
  const others = [...colliders.keys()].filter((i) => i !== index);
  const meetsOther = (from: Vector, to: Vector): Bool =>
    others.length ? detectorOf(context, scope, frame, others)(from, to, 1).touches : 0;

  // One that lies still may wrap to other ground, or lie on another collider, which may move.
  const isStill = wrap || others.length ? 0 : staysStill(ground, arc, last);
  const isBlocked = meetsOther(arc.position, free.position);
  const isBusy = and(isAlive, or(isBlocked, not(or(isStill, isHigh(ground, flight)))));
  const calm = chooseMotion(isStill, arc, free);

  const gliding = glide(ground, flight, isBusy, last?.collided ? equal(last.collided.touch.time, 0) : 0);
  const slides = andThen(gliding.slides, not(meetsOther(arc.position, gliding.end.position)));
  const none = { ...arc, time: NEVER };
  const untouched: Outcome = { touch: none, impact: none, killTime: NEVER, end: free };
  const smooth: Outcome = {
    ...untouched,
    touch: { ...arc, time: select(or(slides, isStill), 0, NEVER) },
    end: chooseMotion(slides, gliding.end, calm),
  };

  // Each condition is made after the work that it guards, since the CPU passes over work by the latest one.
  const { isClear, isSimple, outcome } = bounce(ground, flight);
  const holds = and(isSimple, not(meetsOther(outcome.touch.position, outcome.end.position)));
  const isUnsure = andThen(isBusy, or(isBlocked, not(or(gliding.isClear, slides))));
  const isNear = andThen(isUnsure, not(isClear));
  const isHard = or(isBlocked, andThen(isNear, not(holds)));
  const bounced = chooseOutcome(isNear, outcome, untouched);
  return chooseOutcome(isUnsure, chooseOutcome(isHard, traced, bounced), smooth);
}
