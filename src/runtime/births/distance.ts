import { Stream } from './stream.js';

/** Sums of distances round, and must not let a birth that is due exactly on arrival through early. */
const ROUNDING = 1e-6;

/** The births of `perDistance`, one move at a time. */
export class Distance extends Stream {
  private left = 0;
  private total = 0;

  /** Begins a move that adds `births` to the integral. A move that takes no time has an infinite pace. */
  begin(from: number, to: number, births: number): void {
    this.integral = this.total;
    this.total += births;
    this.since = from;
    this.pace = births / (to - from);
    this.left = births > 0 ? Math.max(0, Math.ceil(this.total - ROUNDING) - this.next) : 0;
  }

  get nextTime(): number {
    return this.left > 0 ? this.due() : Infinity;
  }

  /** The share of the move that lies before the next birth. */
  get nextShare(): number {
    return Math.max(0, this.next - this.integral) * this.shareStep;
  }

  get shareStep(): number {
    return 1 / (this.total - this.integral);
  }

  /** Takes the next birth, and those after it that come before `time`. */
  take(time: number): number {
    return this.pass(this.pace < Infinity ? Math.max(1, this.dueBefore(time)) : this.left);
  }

  /** Passes over all births before `time`, and counts them. */
  skip(time: number): number {
    return this.left > 0 ? this.pass(this.dueBefore(time)) : 0;
  }

  private pass(wanted: number): number {
    const count = Math.min(wanted, this.left);
    this.next += count;
    this.left -= count;
    return count;
  }
}
