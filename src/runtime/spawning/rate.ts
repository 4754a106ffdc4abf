import { HOUR, INSTANT, TICK, TICKS_PER_SECOND } from '../../math/time.js';
import type { Run } from './run.js';
import { Stream } from './stream.js';
import type { Amount } from '../../plan/amount.js';

/** The births of `rate`. One that depends on `time` is steady within a tick, at its value in the middle. */
export class Rate extends Stream {
  private paceUntil = 0;

  constructor(
    private readonly amount: Amount,
    private readonly uniforms: Float64Array,
  ) {
    super();
  }

  /** Goes on from `now` with the present params, as if no time had passed since `pausedAt`. */
  resume(pausedAt: number, now: number): void {
    this.integral += this.pace * Math.max(0, pausedAt - this.since);
    this.beginAt(now);
  }

  /** The time of the next birth. May be infinite if that is not before `horizon`. */
  nextTime(horizon: number): number {
    for (;;) {
      const time = this.due();
      if (time < this.paceUntil - INSTANT) return time;
      if (this.paceUntil >= horizon) return Infinity;
      this.resume(this.paceUntil, this.paceUntil);
    }
  }

  /** The next births were due within the last instant of an earlier pace, so they all come at once. */
  get isOverdue(): boolean {
    return this.next < this.integral - 1;
  }

  /** Takes the next birth, and those after it that come before `time` at the same pace. */
  take(time: number): number {
    const count = this.isOverdue
      ? Math.ceil(this.integral) - this.next
      : Math.max(1, this.dueBefore(Math.min(time, this.paceUntil - INSTANT)));
    this.next += count;
    return count;
  }

  /** `nextTime` and `take` in one, for a pace that holds up to `horizon`. */
  takeSteady(horizon: number, run: Run): void {
    const { since, integral, pace, next } = this;
    const count = (run.count = pace > 0 ? Math.ceil(integral + pace * (horizon - since)) - next : 0);
    if (count <= 0) return;
    this.next += count;
    run.time = next > integral ? since + (next - integral) / pace : since;
    run.spacing = count > 1 || pace > 1 ? 1 / pace : 1;
  }

  /** Passes over all births before `time`, and counts them. */
  skip(time: number): number {
    while (this.paceUntil < time) {
      this.resume(this.paceUntil, this.paceUntil);
      if (time - this.since > 2 * HOUR) this.skipTicks(time - 1);
    }
    // A rate that has fallen to 0 still has its earlier births to count.
    const count =
      this.pace > 0
        ? this.dueBefore(Math.min(time, this.paceUntil - INSTANT))
        : Math.max(0, Math.ceil(this.integral - 1e-6) - this.next);
    this.next += count;
    return count;
  }

  /** Goes from the start of one tick to that of the one round `time`, at a bounded cost. */
  private skipTicks(time: number): void {
    const [first, last] = [Math.round(this.since / TICK), Math.round(time / TICK)];
    this.integral += this.amount.integral(this.uniforms, first, last - first);
    this.beginAt(last / TICKS_PER_SECOND);
  }

  private beginAt(time: number): void {
    const tick = Math.floor((time + INSTANT) * TICKS_PER_SECOND);
    this.since = time;
    this.pace = this.amount.at(this.uniforms, (tick + 0.5) * TICK);
    const tickEnd = (tick + 1) / TICKS_PER_SECOND;
    // Late on the clock, rounding can name the tick that has just ended.
    this.paceUntil = this.amount.changesWithTime ? (tickEnd > time ? tickEnd : time + TICK) : Infinity;
  }
}
