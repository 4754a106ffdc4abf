import { HOUR, INSTANT, TICK, TICKS_PER_SECOND } from '../../math/time.js';
import { UNIFORMS } from '../../plan/layout.js';
import type { InstanceState } from '../instance-state.js';
import type { Run } from './run.js';
import { Stream } from './stream.js';
import type { Amount } from '../../plan/amount.js';

/** Sums of distances round, and must not let a birth that is due exactly on arrival through early. */
const ROUNDING = 1e-6;

/**
 * The births of `perDistance`, one move at a time. An amount that depends on `time` is steady within a tick, at
 * its value in the middle, so such a move is made in segments.
 */
export class Distance extends Stream {
  private from = 0.5;
  private to = 0.5;
  /** How much of the present update lies before `from`, and between it and `to`. */
  private firstShare = 0.5;
  private openShare = 0.5;
  /** In the effect's units. */
  private length = 0.5;
  /** The present segment runs from `since` up to here, and has `left` births to come. */
  private segmentEnd = 0.5;
  private left = 0;
  /** The integral at its end. */
  private total = 0;

  constructor(
    private readonly amount: Amount,
    private readonly state: InstanceState,
  ) {
    super();
  }

  /** Begins the part of a move between two times, if births are open. One that takes no time has an infinite pace. */
  begin(from: number, to: number, isOpen: boolean): void {
    const { previousTime, time, moveLength, uniforms } = this.state;
    const step = time - previousTime;
    this.from = this.segmentEnd = from;
    this.to = to;
    this.firstShare = step > 0 ? Math.max(0, (from - previousTime) / step) : 0;
    this.openShare = (step > 0 ? Math.max(0, (to - previousTime) / step) : 1) - this.firstShare;
    this.length = (isOpen ? moveLength * this.openShare : 0) / uniforms[UNIFORMS.scale];
    this.beginSegment();
  }

  /** Bounds the births a second of the present move. */
  get highestPace(): number {
    return (this.amount.most(this.state.uniforms, this.to) * this.length) / (this.to - this.from) || 0;
  }

  /** The time of the next birth. Infinite if that is not before `horizon`. */
  nextTime(horizon: number): number {
    while (this.left === 0 && this.segmentEnd < this.to && this.segmentEnd < horizon) this.beginSegment();
    return this.left > 0 && this.due() < horizon ? this.due() : Infinity;
  }

  /** Makes a run of the next birth, and of those after it that come before `time` at the same pace. */
  fill(run: Run, time: number): void {
    const before = this.since > this.from ? (this.since - this.from) / (this.to - this.from) : 0;
    const shareStep = this.segmentShare / (this.total - this.integral);
    run.time = this.due();
    run.share =
      this.firstShare + (before + Math.max(0, this.next - this.integral) * shareStep) * this.openShare;
    run.count = this.take(time);
    run.spacing = run.count > 1 ? 1 / this.pace : 0;
    run.shareStep = run.count > 1 ? shareStep * this.openShare : 0;
    run.isBurst = false;
  }

  /** Passes over all births before `time`, and counts them. */
  skip(time: number): number {
    let count = 0;
    while (this.nextTime(time) < Infinity) count += this.take(time);
    return count;
  }

  private take(time: number): number {
    return this.pass(this.pace < Infinity ? Math.max(1, this.dueBefore(time)) : this.left);
  }

  private get segmentShare(): number {
    return this.to > this.from ? (this.segmentEnd - this.since) / (this.to - this.from) : 1;
  }

  private beginSegment(): void {
    const { amount, from, to } = this;
    const since = (this.since = this.segmentEnd);
    const tick = Math.floor((since + INSTANT) * TICKS_PER_SECOND);
    // A move of many hours has no more segments than one of an hour. Late on the clock, a tick's end may round to its start.
    const tickEnd = (tick + Math.max(1, Math.ceil((to - from) / HOUR))) / TICKS_PER_SECOND;
    const hasSegments = amount.changesWithTime && this.length > 0;
    this.segmentEnd = hasSegments && tickEnd > since && tickEnd < to - INSTANT ? tickEnd : to;
    const time = Math.max(0, (tick + 0.5) * TICK - this.state.uniforms[UNIFORMS.replayedAt]);
    const wanted = amount.at(this.state.uniforms, time) * this.length * this.segmentShare;
    const births = wanted < Infinity ? wanted : 0;
    this.integral = this.total;
    this.total += births;
    this.pace = births / (this.segmentEnd - since);
    this.left = births > 0 ? Math.max(0, Math.ceil(this.total - ROUNDING) - this.next) : 0;
  }

  private pass(wanted: number): number {
    const count = Math.min(wanted, this.left);
    this.next += count;
    this.left -= count;
    return count;
  }
}
