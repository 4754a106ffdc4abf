import { add, div, floor, iadd, isub, less, max, mul, neg, select, sub, toFloat } from '../ir/builder.js';
import type { F32, U32 } from '../ir/graph.js';
import { mod, toInteger } from '../ir/library/scalar.js';
import { HOUR, INSTANT, TICK, TICKS_PER_HOUR, TICKS_PER_SECOND } from '../math/time.js';

/** Whole ticks and a rest: unlike seconds in an f32, it is as exact after a week as at the start. */
export interface Instant {
  readonly tick: U32;
  /** Seconds into the tick. */
  readonly offset: F32;
}

/** Moves whole ticks out of the offset, by the rule of `tickAt`. */
export function carryTicks({ tick, offset }: Instant): Instant {
  const ticks = max(sub(neg(floor(mul(sub(INSTANT, offset), TICKS_PER_SECOND))), 1), 0);
  return { tick: iadd(tick, toInteger(ticks)), offset: sub(offset, mul(ticks, TICK)) };
}

/** Puts what is within an instant of its tick's end on that end. */
export function snapToTickEnd({ tick, offset }: Instant): Instant {
  return { tick, offset: select(less(TICK - INSTANT, offset), TICK, offset) };
}

export function secondsBetween(from: Instant, to: Instant): F32 {
  return add(mul(toFloat(isub(to.tick, from.tick)), TICK), sub(to.offset, from.offset));
}

/** The clock as expressions see it. Counted back from the tick's end, where round times fall. */
export function timeOfHour({ tick, offset }: Instant, hourStart: U32): F32 {
  const tickEnd = mod(add(toFloat(isub(tick, hourStart)), 1), TICKS_PER_HOUR);
  const time = add(div(tickEnd, TICKS_PER_SECOND), sub(offset, TICK));
  return select(less(time, -INSTANT), add(time, HOUR), max(time, 0));
}

/** "Times within a microsecond count as equal", with room for the rounding of a long life. */
export function lastLivingAge(lifetime: F32): F32 {
  return sub(mul(lifetime, 1 - 2 ** -22), INSTANT);
}
