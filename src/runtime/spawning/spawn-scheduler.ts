import { INSTANT } from '../../math/time.js';
import type { InstanceState } from '../instance-state.js';
import type { Bursts } from './bursts.js';
import type { Distance } from './distance.js';
import { Rate } from './rate.js';
import { Run, type BurstCounter, type RunSink } from './run.js';
import type { TimedRate } from './timed-rate.js';
import type { SchedulePlan } from '../../plan/plan.js';

/** A birth's time is an f32 offset from the start of its run, which must stay well within a microsecond. */
export const LONGEST_RUN = 1;

/** The sources of births that only some plans have. Each is there if the plan declares it. */
export interface SchedulerCode {
  readonly Bursts?: typeof Bursts;
  readonly Distance?: typeof Distance;
  readonly TimedRate?: typeof TimedRate;
}

const run = new Run();

/** Merges an emitter's bursts, rate and distance into runs of births, in time order. */
export class SpawnScheduler {
  readonly bursts: Bursts | undefined;
  private readonly rate: Rate | undefined;
  private readonly distance: Distance | undefined;
  /** When the delay is over. */
  private readonly epoch: number;
  /** Births are settled up to here. It lags the clock while the instance is stopped, and leads it in the delay. */
  private settledUntil = 0.5;
  /** When `duration` is over. */
  end = Infinity;
  /** Up to here only the rate makes births, and at one pace, unless the host steps in. */
  steadyUntil = 0;
  private paramsRevision = -1;
  /** The stretch of the present update in which there may be births. */
  private from = 0.5;
  private to = 0.5;

  constructor(
    private readonly plan: SchedulePlan,
    private readonly state: InstanceState,
    start: number,
    { Bursts, Distance, TimedRate }: SchedulerCode,
  ) {
    const epoch = (this.epoch = start + plan.delay);
    this.bursts = Bursts && plan.bursts.length ? new Bursts(plan.bursts, state, epoch) : undefined;
    this.rate =
      plan.rate && new (TimedRate && plan.rate.changesWithTime ? TimedRate : Rate)(plan.rate, state);
    this.distance = Distance && plan.perDistance && new Distance(plan.perDistance, state);
    this.settledUntil = epoch;
  }

  get makesBirths(): boolean {
    return Boolean(this.bursts ?? this.rate ?? this.distance);
  }

  /** No birth is still to come. */
  get hasRunOut(): boolean {
    if (this.rate || this.distance)
      return this.plan.duration !== undefined && this.state.time >= this.end - INSTANT;
    return !((this.bursts?.nextTime ?? Infinity) < this.end - INSTANT);
  }

  /**
   * The usual frame, in which only the rate makes births, at one pace. Gives their run, which may be empty, or
   * undefined if the frame is not of that kind.
   */
  takeSteady(): Run | undefined {
    const { state, rate, settledUntil } = this;
    const now = state.time;
    const isMoving = state.moveLength > 0;
    const isSteady = now < this.steadyUntil && settledUntil === state.previousTime && now > settledUntil;
    if (!isSteady || (isMoving && this.distance)) return undefined;
    if (this.paramsRevision !== state.paramsRevision) {
      if (this.plan.duration?.readsParams) return undefined;
      this.paramsRevision = state.paramsRevision;
      if (rate && !rate.takeParams(state)) return undefined;
    }
    this.settledUntil = now;
    run.count = 0;
    rate?.takeSteady(state, run);
    if (run.count > 0) {
      run.isBurst = false;
      run.share = (run.time - settledUntil) / (now - settledUntil);
      run.shareStep = run.count > 1 ? run.spacing / (now - settledUntil) : 0;
    }
    return run;
  }

  /** Hands over the births that are due at this very moment, and that no update has made. */
  deliverTies(taker: RunSink): void {
    if (this.isDelayed) return;
    const now = Math.max(this.state.time, this.epoch);
    this.catchUp(now);
    this.from = this.settledUntil = now;
    this.to = Math.min(now + 2 * INSTANT, this.end);
    this.deliver(taker);
  }

  /** Opens the stretch from the last update to the instance's time. */
  open(): void {
    const { state } = this;
    const from = (this.from = Math.max(state.previousTime, this.epoch));
    this.catchUp(from);
    const to = (this.to = this.settledUntil = Math.max(from, Math.min(state.time, this.end)));
    this.distance?.begin(from, to, from < this.end - INSTANT && !this.isDelayed);
  }

  /** About how many births of the rate and the bursts a stretch of `window` seconds will hold. */
  guessBirths(window: number, cap = Infinity): number {
    const { uniforms, time } = this.state;
    const length = Math.min(window, this.plan.duration?.at(uniforms, 0) ?? Infinity);
    const births =
      Math.ceil((this.plan.rate?.at(uniforms, time) ?? 0) * length) +
      (this.bursts?.mostWithin(length, time, true) ?? 0);
    return Math.min(births, 2 * cap);
  }

  /** Bounds the births a second of the open stretch, apart from bursts. */
  get highestPace(): number {
    return (this.plan.rate?.most(this.state.uniforms, this.to) ?? 0) + (this.distance?.highestPace ?? 0);
  }

  /** The most births that any `window` seconds of the open stretch can hold. */
  mostWithin(window: number): number {
    return Math.ceil(this.highestPace * window) + 2 + (this.bursts?.mostWithin(window, this.to) ?? 0);
  }

  /** Passes over the births of the open stretch that come before `time`, and counts those that are of no burst. */
  skip(time: number, counter: BurstCounter): number {
    if (this.to <= this.from) return 0;
    const until = Math.min(time, this.to - INSTANT);
    this.bursts?.skip(until, counter);
    return (this.rate?.skip(until) ?? 0) + (this.distance?.skip(time) ?? 0);
  }

  /** Hands over the births of the open stretch, or of its first part. Ties go bursts, rate, distance. */
  deliver(taker: RunSink, before = Infinity): void {
    const { bursts, rate, distance } = this;
    const horizon = this.to > this.from ? Math.min(this.to - INSTANT, before) : -Infinity;
    // A burst is there when it is due, and a rate's birth only after.
    const burstHorizon = Math.min(this.state.time + INSTANT, this.end - INSTANT, before);
    for (;;) {
      const burstTime = bursts && bursts.nextTime < burstHorizon ? bursts.nextTime : Infinity;
      const nextRateTime = rate ? rate.nextTime(horizon) : Infinity;
      const rateTime = nextRateTime < horizon ? nextRateTime : Infinity;
      const distanceTime = distance ? distance.nextTime(before) : Infinity;

      if (bursts && burstTime < Infinity && burstTime <= Math.min(rateTime, distanceTime) + INSTANT) {
        this.fillRun(bursts.take(), burstTime, 0);
        run.isBurst = true;
      } else if (rate && rateTime < Infinity && rateTime <= distanceTime + INSTANT) {
        const until = Math.min(horizon, burstTime - INSTANT, distanceTime + INSTANT, rateTime + LONGEST_RUN);
        const spacing = rate.isOverdue ? 0 : 1 / rate.pace;
        this.fillRun(rate.take(until), rateTime, spacing);
      } else if (distance && distanceTime < Infinity) {
        distance.fill(
          run,
          Math.min(Math.min(burstTime, rateTime) - INSTANT, distanceTime + LONGEST_RUN, before),
        );
      } else break;
      if (run.count > 0) taker.takeRun(run);
    }
    this.steadyUntil = this.plan.rate?.changesWithTime
      ? 0
      : Math.min(this.end, (bursts?.nextTime ?? Infinity) - INSTANT);
  }

  /** Takes up the present params, and passes over any pause before `time`. */
  catchUp(time: number): void {
    const { state } = this;
    const now = Math.max(time, this.epoch);
    if (this.paramsRevision === state.paramsRevision && this.settledUntil >= now) return;
    this.paramsRevision = state.paramsRevision;
    this.end = this.epoch + (this.plan.duration?.at(state.uniforms, 0) ?? Infinity);
    this.rate?.resume(this.settledUntil, now);
    this.settledUntil = now;
    this.steadyUntil = 0;
    this.bursts?.skip(now - INSTANT);
  }

  private get isDelayed(): boolean {
    return this.state.time < this.epoch - INSTANT;
  }

  private fillRun(count: number, time: number, spacing: number): void {
    const { previousTime } = this.state;
    const length = this.state.time - previousTime;
    run.count = count;
    run.time = time;
    run.spacing = count > 1 ? spacing : 0;
    run.share = length > 0 ? Math.max(0, (time - previousTime) / length) : 1;
    run.shareStep = length > 0 ? run.spacing / length : 0;
    run.isBurst = false;
  }
}
