import { add, and, atMost, isub, less, max, min, select, sub, toFloat } from '../../ir/builder.js';
import type { F32 } from '../../ir/graph.js';
import type { Vector } from '../../ir/library/vector.js';
import { TICK } from '../../../math/time.js';
import { lastLivingAge, secondsBetween } from '../clock.js';
import type { Lowered } from '../emitter.js';
import { pointToWorld } from '../frame.js';
import { float, outputsOf, type Outputs } from '../../record.js';
import { ageAtTick } from './spawn-source.js';
import { indexOutputsOf } from './child-index.js';

/** A particle's path through the tick in progress, for a cell emitter to follow. It has a round for each tick. */
export function lowerLeg(carrier: Lowered): Outputs {
  const { flight, present } = carrier;
  const { instant } = flight.birth;
  const tickStart = ageAtTick(carrier, present.now);
  const [from, to] = [max(tickStart, 0), min(add(tickStart, TICK), flight.end)];
  const ticksOld = toFloat(isub(present.now.tick, instant.tick));
  const isActive = and(less(0, secondsBetween(instant, present.now)), less(from, lastLivingAge(flight.end)));
  const inWorld = (age: F32, elapsed: F32, offset: F32): Vector =>
    carrier.context.file.space === 'local'
      ? pointToWorld(present.frameAt(offset), flight.at(age, elapsed).local.position)
      : flight.at(age, elapsed).world.position;
  return {
    passed0: float(select(isActive, add(ticksOld, 1), 0)),
    ...indexOutputsOf(carrier),
    birthOffset: float(instant.offset),
    end: float(flight.end),
    isLast: float(select(atMost(lastLivingAge(flight.end), to), 1, 0)),
    ...outputsOf('from', inWorld(from, 0, sub(from, tickStart)).slice(0, 2)),
    ...outputsOf('to', inWorld(to, sub(to, tickStart), sub(to, tickStart)).slice(0, 2)),
  };
}
