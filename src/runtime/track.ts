import { ROW, SPAN } from '../compile/layout.js';
import type { EmitterPlan } from '../compile/plan.js';
import { MAX_PARTICLES } from '../effect/limits.js';
import { INSTANT, tickAt, TICKS_PER_SECOND } from '../math/time.js';
import type { Slot } from './backend.js';
import { Places, timeInSpan, type Admitter } from './births/places.js';
import type { Run, RunTaker } from './births/run.js';
import { LONGEST_RUN, Timetable } from './births/timetable.js';
import type { InstanceState } from './instance-state.js';
import type { EmitterReading } from './reading.js';

/** One emitter of one instance, on the host: it numbers the births and hands them to the back end. */
export class Track implements RunTaker, Admitter {
  timetable: Timetable;
  /** Births that have been given an index, whether or not they found a place. */
  private indices = 0;
  private born = 0;
  dropped = 0;
  /** Scheduled births at the very time of an `emit`. They take their indices before it, but are not yet born. */
  private readonly ties: { span: Float64Array; first: number; count: number; longest: number }[] = [];
  private isTakingTies = false;
  private places: Places | undefined;
  /** By when every particle that the back end holds is sure to be dead. */
  private lastDeath = -Infinity;
  /** The first tick that some particle has yet to begin. */
  private firstOpenTick = 0;
  /** Bounds the lifetime of the births in hand. */
  private longest = 0.5;
  private longestScheduled = 0.5;
  private readonly span: Float64Array;
  private revision = -1;
  private paramsRevision = -1;

  constructor(
    readonly plan: EmitterPlan,
    private readonly emitter: number,
    private readonly state: InstanceState,
    private readonly slot: Slot,
  ) {
    this.span = new Float64Array(SPAN.params + state.row.length - ROW.params);
    this.timetable = new Timetable(plan.schedule, state, 0);
    this.freePlaces();
  }

  get hasLiving(): boolean {
    if (this.ties.length) return true;
    return this.lastDeath > this.state.time && (this.slot.hasLiving(this.emitter) ?? true);
  }

  /** Follows the instance's clock over one update. */
  advance(makesBirths: boolean): void {
    const { state, lastDeath } = this;
    const now = state.time;
    const holdsAny = lastDeath > now;
    if (!holdsAny && lastDeath > -Infinity) this.clear();
    this.firstOpenTick = (holdsAny ? state.previousTick : state.tick) + 1;
    if (this.ties.length) this.releaseTies(makesBirths);
    if (makesBirths && !this.makeSteadyBirths(now)) this.makeBirths();
    if (this.plan.step && this.firstOpenTick <= state.tick) this.slot.step(this.emitter, this.firstOpenTick);
  }

  /** Makes births at once. `span` gives their frame and params. */
  emit(span: Float64Array, count: number, isStopped: boolean): void {
    if (!isStopped) {
      this.refreshSpan();
      this.isTakingTies = true;
      this.timetable.deliverTies(this);
      this.isTakingTies = false;
    }
    span[SPAN.tick] = this.state.tick;
    span[SPAN.offset] = this.state.row[ROW.offset];
    this.longest = this.plan.lifetime.longestWith(span, SPAN.params);
    this.offer(span, count, true);
  }

  /** Starts the schedule over from now. Indices count on, so the particles are new ones. */
  replay(): void {
    this.timetable = new Timetable(this.plan.schedule, this.state, this.state.time);
  }

  /** Ends the living before their time. */
  kill(): void {
    this.clear();
    this.ties.length = 0;
    this.freePlaces();
  }

  clear(): void {
    this.slot.clear(this.emitter);
    this.lastDeath = -Infinity;
  }

  private freePlaces(): void {
    const { maxParticles, lifetime } = this.plan;
    this.places = maxParticles === undefined ? undefined : new Places(maxParticles, lifetime, this.state.row);
  }

  async read(): Promise<EmitterReading> {
    const { born, dropped, indices } = this;
    const { particles, nonFinite } = await this.slot.read(this.emitter);
    for (const particle of particles) particle.index = indices - ((indices - particle.index) >>> 0);
    return {
      name: this.plan.name,
      born,
      dropped,
      nonFinite,
      particles: particles.sort((a, b) => a.index - b.index),
    };
  }

  takeRun(run: Run): void {
    const { span, state } = this;
    this.timeSpan(run);
    if (state.moveLength > 0 && !this.plan.isLocal) {
      for (let axis = 0; axis < 3; axis++) {
        span[SPAN.origin + axis] = state.row[ROW.origin + axis] - state.move[axis] * (1 - run.share);
        span[SPAN.originStep + axis] = state.move[axis] * run.shareStep;
      }
      this.revision = -1;
    }
    this.offer(span, run.count, run.isBurst);
  }

  admit(span: Float64Array, first: number, count: number): void {
    const { longest } = this;
    const lastDeath = timeInSpan(span, first + count - 1) + longest;
    this.dropped -= count;
    if (this.isTakingTies) this.ties.push({ span: span.slice(), first, count, longest });
    else if (lastDeath < this.state.time) this.born += count;
    else {
      this.hand(span, first, count, span[SPAN.tick]);
      this.lastDeath = Math.max(this.lastDeath, lastDeath);
    }
  }

  private hand(span: Float64Array, first: number, count: number, tick: number): void {
    const made = this.slot.addBirths(this.emitter, span, first, Math.min(count, MAX_PARTICLES));
    this.born += made;
    this.dropped += count - made;
    if (tick < this.firstOpenTick) this.firstOpenTick = tick + 1;
  }

  private timeSpan({ time, spacing }: Run): number {
    const { span } = this;
    // A birth that is late by less than an instant must not land in a tick that has been stepped past.
    const tick = (span[SPAN.tick] = Math.max(tickAt(time), this.state.previousTick));
    span[SPAN.offset] = time - tick / TICKS_PER_SECOND;
    span[SPAN.spacing] = spacing;
    return tick;
  }

  private releaseTies(makesBirths: boolean): void {
    if (this.state.time <= timeInSpan(this.ties[0].span, this.ties[0].first) + INSTANT) return;
    for (const { span, first, count, longest } of this.ties.splice(0)) {
      if (!makesBirths) continue;
      this.longest = longest;
      this.dropped += count;
      this.admit(span, first, count);
    }
  }

  /** What `makeBirths` comes to in most frames, with a fraction of the arithmetic. */
  private makeSteadyBirths(now: number): boolean {
    const { span, longestScheduled } = this;
    if (this.places || this.revision !== this.state.revision) return false;
    const run = this.timetable.takeSteady(
      now,
      longestScheduled < LONGEST_RUN ? longestScheduled : LONGEST_RUN,
    );
    if (!run || run.count <= 0) return run !== undefined;
    span[SPAN.index] = this.indices;
    span[SPAN.burstSize] = 0;
    this.indices += run.count;
    this.hand(span, 0, run.count, this.timeSpan(run));
    const lastDeath = now + longestScheduled;
    if (lastDeath > this.lastDeath) this.lastDeath = lastDeath;
    return true;
  }

  private makeBirths(): void {
    const { state, timetable, places } = this;
    this.refreshSpan();
    const { longest } = this;
    timetable.open();
    // Births more than a lifetime ago are only counted. That makes a seek, or a long update, cost one lifetime.
    const deadBefore = state.time - longest - 10 * INSTANT;
    if (
      deadBefore > state.previousTime &&
      (!places || places.mostHeld + timetable.mostWithin(longest) <= places.capacity)
    ) {
      const skipped = timetable.skip(deadBefore);
      this.indices += skipped;
      this.born += skipped;
    }
    timetable.deliver(this);
  }

  private offer(span: Float64Array, count: number, isBurst: boolean): void {
    span[SPAN.index] = span[SPAN.burstStart] = this.indices;
    span[SPAN.burstSize] = isBurst ? count : 0;
    this.indices += count;
    // Until they are admitted.
    this.dropped += count;
    if (this.places) this.places.offer(span, count, this.longest, this);
    else this.admit(span, 0, count);
  }

  private refreshSpan(): void {
    const { span, state } = this;
    const { row } = state;
    const { isLocal, lifetime } = this.plan;
    this.longest = this.longestScheduled;
    if (this.revision === state.revision) return;
    this.revision = state.revision;
    for (let i = 0; i < 3; i++) {
      span[SPAN.origin + i] = isLocal ? 0 : row[ROW.origin + i];
      span[SPAN.originStep + i] = 0;
    }
    for (let i = 0; i < 4; i++) span[SPAN.rotation + i] = isLocal ? +(i === 3) : row[ROW.rotation + i];
    span[SPAN.scale] = row[ROW.scale];
    if (this.paramsRevision === state.paramsRevision) return;
    this.paramsRevision = state.paramsRevision;
    for (let i = SPAN.params; i < span.length; i++) span[i] = row[ROW.params + i - SPAN.params];
    this.longest = this.longestScheduled = lifetime.longestWith(span, SPAN.params);
  }
}
