import { UNIFORMS, SPAN } from '../plan/layout.js';
import type { EmitterPlan } from '../plan/plan.js';
import { MAX_PARTICLES } from '../plan/limits.js';
import { INSTANT, tickAt, TICKS_PER_SECOND } from '../math/time.js';
import type { InstanceStorage } from './backend.js';
import { ParticleCap, timeInSpan, type Admitter } from './spawning/particle-cap.js';
import type { Run, RunTaker } from './spawning/run.js';
import { placeSpan, takeFrame, takeParams } from './spawning/span.js';
import { LONGEST_RUN, SpawnScheduler } from './spawning/spawn-scheduler.js';
import { Backlog, BACKLOG_SECONDS } from './children/backlog.js';
import type { Family } from './children/family.js';
import type { InstanceState } from './instance-state.js';
import { unwrapIndices } from './particles.js';
import type { EmitterReading } from './reading.js';
import type { EmitterInstance } from './track.js';
import { longestWith } from '../plan/lifetime.js';
import { Evaluator } from '../plan/evaluator.js';

/** Seconds more that a family is played for if a child has a cap, so that its places fill as they would have. */
const CAP_RUN_UP = 10;

/** An emitter with no parent: it numbers the births and hands them to the back end. */
export class RootEmitterInstance implements EmitterInstance, RunTaker, Admitter {
  /** Births that have been given an index, whether or not they found a place. */
  indices = 0;
  dropped = 0;
  readonly backlog: Backlog | undefined;
  private born = 0;
  private scheduler: SpawnScheduler;
  private cap: ParticleCap | undefined;
  /** Scheduled births at the very time of an `emit`. They take their indices before it, but are not yet born. */
  private readonly ties: { span: Float64Array; first: number; count: number }[] = [];
  private isTakingTies = false;
  /** By when every particle of this emitter that the back end holds is sure to be dead. */
  private lastDeath = -Infinity;
  /** How much longer their descendants may live. */
  private afterlife = 0;
  /** The first tick that some particle has yet to begin. */
  private firstOpenTick = 0;
  /** Bounds the lifetime of the births in hand, and of those that the schedule makes. */
  private longest = 0.5;
  private longestScheduled = 0.5;
  private readonly span: Float64Array;
  /** Up to here steady births go on in the span in hand, so a back end can make them ahead. */
  private spanHoldsUntil = -Infinity;
  private revision = -1;
  private paramsRevision = -1;

  constructor(
    private readonly plan: EmitterPlan,
    private readonly emitter: number,
    private readonly state: InstanceState,
    private readonly storage: InstanceStorage,
    readonly family: Family | undefined,
  ) {
    this.span = new Float64Array(SPAN.params + state.uniforms.length - UNIFORMS.params);
    this.scheduler = new SpawnScheduler(plan.schedule, state, 0);
    this.backlog = family && new Backlog(family);
    this.resetCap();
  }

  get makesBirths(): boolean {
    return this.scheduler.makesBirths;
  }

  get hasRunOut(): boolean {
    return this.scheduler.hasRunOut;
  }

  get hasLiving(): boolean {
    if (this.ties.length) return true;
    if (this.lastDeath + this.afterlife <= this.state.time) return false;
    return (this.family ? this.family.hasLiving() : this.storage.hasLiving(this.emitter)) ?? true;
  }

  advance(makesBirths: boolean): void {
    const { state, family } = this;
    const now = state.time;
    const holdsAny = family ? this.carryFamily(family) : this.lastDeath > now;
    if (!holdsAny && this.lastDeath > -Infinity) this.clear();
    this.firstOpenTick = (holdsAny ? state.previousTick : state.tick) + 1;
    if (this.ties.length) this.releaseTies(makesBirths);
    if (makesBirths && !this.makeSteadyBirths()) this.makeBirths();
    if (family?.isHeard) this.playUpTo(family, state.tick - 1);
    // A family has births to make even in an update that begins no tick.
    if (family ? this.lastDeath > -Infinity : this.plan.step && this.firstOpenTick <= state.tick) {
      this.storage.step(this.emitter, this.firstOpenTick, state.tick);
    }
  }

  emit(span: Float64Array, count: number, isStopped: boolean): void {
    this.refreshSpan();
    if (!isStopped) {
      this.isTakingTies = true;
      this.scheduler.deliverTies(this);
      this.isTakingTies = false;
    }
    span[SPAN.tick] = this.state.tick;
    span[SPAN.offset] = this.state.uniforms[UNIFORMS.offset];
    this.longest = longestWith(this.plan.lifetime, span, SPAN.params);
    this.offer(span, count, true);
  }

  resume(): void {
    this.scheduler.catchUp(this.state.time);
  }

  /** A schedule that has played out starts over from now. Indices count on, so the particles are new ones. */
  start(hasPlayedOut: boolean): void {
    if (hasPlayedOut) this.scheduler = new SpawnScheduler(this.plan.schedule, this.state, this.state.time);
  }

  kill(): void {
    this.clear();
    this.ties.length = 0;
    this.resetCap();
  }

  async read(): Promise<EmitterReading> {
    const { born, dropped, indices } = this;
    const { particles, nonFinite } = await this.storage.read(this.emitter);
    return { name: this.plan.name, born, dropped, nonFinite, particles: unwrapIndices(particles, indices) };
  }

  takeRun(run: Run): void {
    const { span, state } = this;
    this.timeSpan(run);
    if (state.moveLength > 0 && !this.plan.isLocal) {
      placeSpan(span, state, run);
      this.revision = -1;
    }
    this.offer(span, run.count, run.isBurst);
  }

  admit(span: Float64Array, first: number, count: number): void {
    const lastDeath = timeInSpan(span, first + count - 1) + this.longest;
    this.dropped -= count;
    if (this.isTakingTies) this.ties.push({ span: span.slice(), first, count });
    else if (lastDeath + this.runUp() < this.state.time) {
      this.born += count;
      this.backlog?.keep(span, first, count, lastDeath + this.afterlife);
    } else {
      if (this.family?.isHeard) this.playUpTo(this.family, span[SPAN.tick] - 1);
      this.hand(span, first, count, span[SPAN.tick], lastDeath);
      this.lastDeath = Math.max(this.lastDeath, lastDeath);
    }
  }

  /** How long after its death a particle still bears on what is alive. */
  private runUp(): number {
    const { family } = this;
    if (!family) return 0;
    if (family.isHeard) return Infinity;
    // A second to spare keeps the frames of a slow machine out of the backlog.
    return this.afterlife + (family.hasCap ? CAP_RUN_UP : 1);
  }

  /**
   * Plays a long update in parts, so that it holds only the particles of the moment, and passes over the time
   * in which there are none.
   */
  private playUpTo(family: Family, tick: number): void {
    if (this.lastDeath === -Infinity || tick - this.firstOpenTick < TICKS_PER_SECOND) return;
    const lastTick = tickAt(this.lastDeath + this.afterlife) + 1;
    this.storage.step(this.emitter, this.firstOpenTick, Math.min(tick, lastTick));
    family.simulation.flush();
    if (lastTick <= tick) this.clear();
    this.firstOpenTick = (lastTick <= tick ? this.state.tick : tick) + 1;
  }

  /** Whether the family goes on into this update. One that dies out early in a long update is played to its end. */
  private carryFamily(family: Family): boolean {
    const { state } = this;
    if (this.paramsRevision !== state.paramsRevision) this.refreshSpan();
    const end = this.lastDeath + this.afterlife;
    if (end <= state.previousTime) return false;
    if (this.lastDeath + this.runUp() > state.time) return true;
    this.storage.step(this.emitter, state.previousTick + 1, Math.min(state.tick, tickAt(end) + 1));
    family.simulation.flush();
    return false;
  }

  private clear(): void {
    if (this.family) this.family.clear();
    else this.storage.clear(this.emitter);
    this.lastDeath = -Infinity;
    this.afterlife = this.family?.afterlife() ?? 0;
  }

  private resetCap(): void {
    const { maxParticles, lifetime } = this.plan;
    this.cap =
      maxParticles === undefined
        ? undefined
        : new ParticleCap(maxParticles, lifetime.exact as Evaluator, this.state.uniforms);
  }

  private hand(
    span: Float64Array,
    first: number,
    count: number,
    tick: number,
    lastDeath: number,
    toCome?: number,
  ): void {
    const made = this.storage.addBirths(
      this.emitter,
      span,
      first,
      Math.min(count, MAX_PARTICLES),
      lastDeath,
      toCome,
    );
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
    const { state } = this;
    if (state.time <= timeInSpan(this.ties[0].span, this.ties[0].first) + INSTANT) return;
    this.refreshSpan();
    for (const { span, first, count } of makesBirths ? this.ties : []) {
      takeFrame(span, state, this.plan.isLocal);
      takeParams(span, state);
      if (state.moveLength > 0 && !this.plan.isLocal) placeSpan(span, state, { share: 0, shareStep: 0 });
      this.dropped += count;
      this.admit(span, first, count);
    }
    if (makesBirths) this.storage.putInOrder(this.emitter, this.indices - this.ties[0].span[SPAN.index]);
    this.ties.length = 0;
  }

  /**
   * What `makeBirths` comes to in most frames, with a fraction of the arithmetic. No call on the way takes a
   * fraction, which V8 would put on the heap wherever it does not inline.
   */
  private makeSteadyBirths(): boolean {
    const { state, longestScheduled } = this;
    const now = state.time;
    const step = now - state.previousTime;
    if (this.cap || this.revision !== state.revision) return false;
    const run = step < longestScheduled && step < LONGEST_RUN ? this.scheduler.takeSteady() : undefined;
    if (!run || run.count <= 0) return run !== undefined;
    if (now < this.spanHoldsUntil && this.storage.takeAhead?.(this.emitter, run.count))
      this.born += run.count;
    else this.handSteady(run);
    this.indices += run.count;
    if (now + longestScheduled > this.lastDeath) this.lastDeath = now + longestScheduled;
    return true;
  }

  private handSteady(run: Run): void {
    const { span } = this;
    const now = this.state.time;
    if (now >= this.spanHoldsUntil) {
      span[SPAN.index] = this.indices;
      span[SPAN.burstSize] = 0;
      this.timeSpan(run);
      if (!this.plan.step && !this.family) this.spanHoldsUntil = run.time + LONGEST_RUN;
    }
    const toCome = now < this.spanHoldsUntil ? Math.floor((this.spanHoldsUntil - now) / run.spacing) : 0;
    const first = this.indices - span[SPAN.index];
    this.hand(span, first, run.count, span[SPAN.tick], now + this.longestScheduled, toCome);
  }

  private makeBirths(): void {
    const { state, scheduler, cap, backlog } = this;
    this.refreshSpan();
    const { longest } = this;
    scheduler.open();
    // Births more than a lifetime ago are only counted. That makes a seek, or a long update, cost one lifetime.
    const deadBefore =
      Math.min(state.time - longest - this.runUp(), scheduler.end) -
      (backlog ? BACKLOG_SECONDS : 10 * INSTANT);
    if (deadBefore > state.previousTime && (!cap || scheduler.mostWithin(longest) <= cap.capacity)) {
      // The schedule alone cannot reach the cap, but it may while earlier births still hold their places.
      if (cap) scheduler.deliver(this, Math.min(cap.freeBy, deadBefore));
      const skipped = scheduler.skip(deadBefore);
      this.indices += skipped;
      this.born += skipped;
      backlog?.count(skipped);
    }
    scheduler.deliver(this);
  }

  private offer(span: Float64Array, count: number, isBurst: boolean): void {
    span[SPAN.index] = span[SPAN.burstStart] = this.indices;
    span[SPAN.burstSize] = isBurst ? count : 0;
    this.indices += count;
    // Until they are admitted.
    this.dropped += count;
    if (this.cap) this.cap.offer(span, count, this.longest, this);
    else this.admit(span, 0, count);
  }

  private refreshSpan(): void {
    const { span, state } = this;
    if (this.revision !== state.revision) takeFrame(span, state, this.plan.isLocal);
    if (this.paramsRevision !== state.paramsRevision) {
      takeParams(span, state);
      this.longestScheduled = longestWith(this.plan.lifetime, span, SPAN.params);
      this.afterlife = Math.max(this.afterlife, this.family?.afterlife() ?? 0);
      this.storage.forecast?.(
        this.emitter,
        (extra) => this.scheduler.guessBirths(this.longestScheduled + extra, this.plan.maxParticles),
        this.afterlife,
      );
    }
    this.revision = state.revision;
    this.paramsRevision = state.paramsRevision;
    this.longest = this.longestScheduled;
    this.spanHoldsUntil = -Infinity;
  }
}
