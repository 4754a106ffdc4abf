import { add, isub, less, max, min, mul, select, sub, toFloat } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import type { Arc } from '../../ir/library/arc.js';
import { TICK } from '../../../math/time.js';
import type { Birth } from '../spawn/birth.js';
import { lastLivingAge, timeAt, type Instant } from '../clock.js';
import { lowerCollisions, type Outcome } from './collisions.js';
import { overGround } from './ground.js';
import type { Context } from '../context.js';
import type { Trajectory } from '../motion/trajectory.js';
import { NEVER } from '../motion/motion-model.js';
import type { Present } from '../inputs.js';
import { livingScope } from '../living.js';
import type { State } from '../state.js';
import { isMover } from './movers.js';
import type { Moments } from './moving.js';
import { paramPathsOf } from './param-paths.js';
import type { ParticleScope } from '../../modules/keys.js';

export { sweepsWith } from './movers.js';

interface Tick {
  readonly arc: Arc;
  readonly duration: F32;
  readonly start: Instant;
  /** The age at `start`, and the one at which the particle is gone. */
  readonly age: F32;
  readonly end: F32;
  /** The tick before, unless this is the particle's first. */
  readonly last?: Trajectory;
}

function momentsOf(
  context: Context,
  present: Present,
  birth: Birth,
  state: State,
  { arc, start, age, last }: Tick,
): Moments {
  const paths = paramPathsOf(context, present, state, start, !last);
  const scopeAt = (seen: Present, instant: Instant, seconds: F32): ParticleScope =>
    livingScope(context, seen, birth, {
      ...arc,
      age: add(age, seconds),
      time: timeAt(instant, present.hour),
    });
  const lastEnd = { tick: isub(start.tick, 1), offset: TICK };
  return {
    // A step begins with the very bits of `time` that the last one ended with.
    start: scopeAt(paths.start, last ? lastEnd : start, 0),
    end: scopeAt(paths.end, { tick: start.tick, offset: TICK }, sub(TICK, start.offset)),
    earlier: scopeAt(paths.earlier, lastEnd, sub(0, start.offset)),
  };
}

/** What the colliders make of a tick's arc. A kill brings the particle's `end` forward. */
export function collideInTick(
  context: Context,
  present: Present,
  birth: Birth,
  state: State,
  tick: Tick,
): { outcome: Outcome; collided: Trajectory['collided']; end: F32 } {
  const { arc, duration, start, age, end, last } = tick;
  const scope = livingScope(context, present, birth, {
    ...arc,
    age,
    time: timeAt(start, present.hour),
  });
  // One that was killed at the very end of a tick must not round back to life, and be killed again in the next.
  const lifeLeft = sub(lastLivingAge(end), age);
  // One update may begin many ticks, and each must find a moving instance where it is when that tick ends.
  const tickEnd = mul(add(toFloat(isub(start.tick, present.now.tick)), 1), TICK);
  const frame = context.file.space === 'local' ? present.frameAt(tickEnd) : birth.frame;
  const flight = { arc, duration, lifeLeft };
  const moments = context.file.colliders?.some((collider) => isMover(collider, context.params))
    ? momentsOf(context, present, birth, state, tick)
    : undefined;
  const traced = lowerCollisions(context, scope, frame, flight, moments);
  const outcome = moments ? traced : overGround(context, scope, frame, flight, traced, last);
  const { touch, impact, killTime, lifetimeLoss = 0 } = outcome;
  const collides = less(impact.time, NEVER);
  const impacts = {
    count: add(last?.collided?.impacts.count ?? 0, select(collides, 1, 0)),
    offset: select(collides, min(add(start.offset, impact.time), TICK), -1),
    motion: impact,
  };
  const shortened =
    lifetimeLoss === 0
      ? end
      : min(end, max(sub(end, mul(lifetimeLoss, birth.lifetime)), max(add(age, impact.time), 0)));
  return {
    outcome,
    collided: { touch, last: outcome.end, duration, impacts },
    end: select(less(killTime, NEVER), max(add(age, killTime), 0), shortened),
  };
}
