import { longSum } from '../../math/long-sum.js';
import { HOUR, INSTANT, TICK, TICKS_PER_SECOND } from '../../math/time.js';
import { UNIFORMS } from '../../plan/layout.js';
import { Rate } from './rate.js';

/** A rate that depends on `time`. It is steady within a tick, at its value in the middle. */
export class TimedRate extends Rate {
  override nextTime(horizon: number): number {
    for (;;) {
      const time = this.due();
      if (time < this.paceUntil - INSTANT) return time;
      if (this.paceUntil >= horizon) return Infinity;
      this.resume(this.paceUntil, this.paceUntil);
    }
  }

  override skip(time: number): number {
    while (this.paceUntil < time) {
      this.resume(this.paceUntil, this.paceUntil);
      if (time - this.since > 2 * HOUR) this.skipTicks(time - 1);
    }
    return super.skip(time);
  }

  protected override beginAt(time: number): void {
    const tick = Math.floor((time + INSTANT) * TICKS_PER_SECOND);
    this.since = time;
    this.pace = this.paceIn(tick);
    const tickEnd = (tick + 1) / TICKS_PER_SECOND;
    // Late on the clock, rounding can name the tick that has just ended.
    this.paceUntil = tickEnd > time ? tickEnd : time + TICK;
  }

  private paceIn(tick: number): number {
    return this.amount.at(
      this.state.uniforms,
      Math.max(0, (tick + 0.5) * TICK - this.state.uniforms[UNIFORMS.replayedAt]),
    );
  }

  /** Goes from the start of one tick to that of the one round `time`, at a bounded cost. */
  private skipTicks(time: number): void {
    const [first, last] = [Math.round(this.since / TICK), Math.round(time / TICK)];
    this.integral += longSum((tick) => this.paceIn(first + tick), last - first) * TICK;
    this.beginAt(last / TICKS_PER_SECOND);
  }
}
