import { UNIFORMS, SPAN } from '../plan/layout.js';
import { headsFamily, type EmitterPlan } from '../plan/plan.js';
import { MAX_PARTICLES } from '../plan/limits.js';
import { keptOfBurst, keptOfStream } from '../plan/thinning.js';
import { INSTANT, TICKS_PER_SECOND } from '../math/time.js';
import type { InstanceStorage } from './backend.js';
import { seconds } from './clock.js';
import type { Admitter, ParticleCap } from './spawning/particle-cap.js';
import type { BurstCounter, Run, RunSink } from './spawning/run.js';
import { placeSpan, takeFrame, takeParams, timeInSpan } from './spawning/span.js';
import { LONGEST_RUN, SpawnScheduler, type SchedulerCode } from './spawning/spawn-scheduler.js';
import { thinSpan } from './spawning/thin-span.js';
import type { InstanceState } from './instance-state.js';
import { unwrapIndices } from './indices.js';
import type { Journal, Sleeper } from './sleep/journal.js';
import { Cursor } from './sleep/cursor.js';
import type { EmitterReading } from './reading.js';
import type { EmitterInstance } from './emitter-instance.js';
import { longestWith } from '../plan/lifetime.js';
import type { Evaluator } from '../plan/evaluator.js';

/** The code that an emitter instance needs for the features of its plan. */
export interface EmitterCode extends SchedulerCode {
  readonly ParticleCap?: typeof ParticleCap;
}

interface Tie {
  readonly span: Float64Array;
  readonly first: number;
  readonly count: number;
}

const kept = { first: 0, count: 0 };

/** An emitter with no parent: it numbers the births and hands them to the back end. */
export class RootEmitterInstance implements EmitterInstance, RunSink, BurstCounter, Admitter, Sleeper {
  /** Births that have been given an index, whether or not they found a place. */
  indices = 0;
  dropped = 0;
  journal: Journal | undefined;
  cursor: Cursor | undefined;
  /** Births are spans until this long before the last that matter, and before that only a count. */
  protected skipMargin = 10 * INSTANT;
  /** A back end may make steady births before their time, since nothing steps or follows them. */
  protected mayRunAhead: boolean;
  /** Some lifetime's bound depends on the params. */
  protected hasLiveLifetimes: boolean;
  born = 0;
  /** `quality` counts a rate's births from this index. Bursts move it on, and the seed keeps instances out of step. */
  streamOrigin: number;
  scheduler: SpawnScheduler;
  cap: ParticleCap | undefined;
  /** Scheduled births at the very time of an `emit`. They take their indices before it, but are not yet born. */
  private ties: Tie[] | undefined;
  private isTakingTies = false;
  private isThinned = false;
  /** By when every particle of this emitter that the back end holds is sure to be dead. */
  lastDeath = -Infinity;
  /** How much longer their descendants may live. */
  afterlife = 0;
  /** The first tick that some particle has yet to begin. */
  protected firstOpenTick = 0;
  /** Bounds the lifetime of the births in hand, and of those that the schedule makes. */
  protected longest = 0.5;
  private longestScheduled = 0.5;
  private readonly span: Float64Array;
  /** Up to here steady births go on in the span in hand, so a back end can make them ahead. */
  private spanHoldsUntil = -Infinity;
  private population: ((extra: number) => number) | undefined;
  private revision = -1;
  protected paramsRevision = -1;

  constructor(
    private readonly plan: EmitterPlan,
    readonly emitter: number,
    protected readonly state: InstanceState,
    protected readonly storage: InstanceStorage,
    private readonly code: EmitterCode,
  ) {
    this.span = new Float64Array(SPAN.params + state.uniforms.length - UNIFORMS.params);
    this.scheduler = new SpawnScheduler(plan.schedule, state, 0, code);
    this.mayRunAhead = !plan.step;
    this.streamOrigin = -1 - (state.uniforms[UNIFORMS.seed] >>> 16);
    this.hasLiveLifetimes = plan.lifetime.bound !== undefined;
    this.resetCap();
  }

  get makesBirths(): boolean {
    return this.scheduler.makesBirths;
  }

  /** The share of its births that happen. */
  protected get quality(): number {
    return this.state.uniforms[UNIFORMS.quality];
  }

  get hasRunOut(): boolean {
    return this.scheduler.hasRunOut;
  }

  get hasLiving(): boolean {
    if (this.ties) return true;
    if (this.lastDeath + this.afterlife <= this.state.time) return false;
    return this.cursor !== undefined || (this.storageHasLiving() ?? true);
  }

  /** For an emitter that has only bursts and no step: lowers `seconds` to when it next has something to do. */
  limitQuiet(): void {
    seconds[0] = Math.min(
      seconds[0],
      this.ties ? -Infinity : this.scheduler.steadyUntil - 2 * INSTANT,
      this.lastDeath > -Infinity ? this.lastDeath : Infinity,
    );
  }

  advance(makesBirths: boolean): void {
    const { state } = this;
    const holdsAny = this.goesOn();
    if (!holdsAny && this.lastDeath > -Infinity) this.clear();
    this.firstOpenTick = (holdsAny ? state.previousTick : state.tick) + 1;
    if (this.ties) this.releaseTies(this.ties, makesBirths);
    if (makesBirths && !this.makeSteadyBirths()) this.makeBirths();
    this.queueSteps();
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

  /** Indices count on, so the particles of a schedule that starts over are new ones. */
  start(startsOver: boolean): void {
    if (startsOver)
      this.scheduler = new SpawnScheduler(this.plan.schedule, this.state, this.state.time, this.code);
  }

  kill(): void {
    this.clear();
    this.ties = undefined;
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
    if (this.isTakingTies) return void (this.ties ??= []).push({ span: span.slice(), first, count });
    if (this.quality < 1) {
      const most = Math.min(count, MAX_PARTICLES);
      this.dropped += count - most;
      thinSpan(span, first, most, this.quality, this.streamOrigin, kept);
      ({ first, count } = kept);
    }
    const horizon = this.state.horizon ?? this.state.time;
    if (count && lastDeath < horizon && lastDeath + this.runUp() < horizon)
      this.passOver(count, span, first, lastDeath);
    else if (count) {
      this.beforeBirths?.(span);
      this.lastDeath = Math.max(this.lastDeath, lastDeath);
      this.hand(span, first, count, span[SPAN.tick]);
    }
    span[SPAN.base] = span[SPAN.index];
    span[SPAN.gap] = 0;
  }

  passBursts(count: number, rounds: number): void {
    this.indices += count * rounds;
    this.streamOrigin += count * rounds;
    this.passOver(keptOfBurst(count, this.quality) * rounds);
  }

  freeze(): Cursor {
    const isFamily = headsFamily(this.plan);
    const cursor = new Cursor(this.emitter, isFamily, isFamily || this.plan.step !== undefined);
    cursor.lastDeath = this.lastDeath;
    cursor.afterlife = this.afterlife;
    cursor.openTick = this.state.previousTick + 1;
    return cursor;
  }

  drop(): void {
    this.storage.clear(this.emitter);
    if (this.cursor) this.cursor.lastDeath = -Infinity;
  }

  refuse(count: number): void {
    this.born -= count;
    this.dropped += count;
  }

  /** Called before the back end is given a span's births. */
  protected beforeBirths?(span: Float64Array): void;

  /** Counts births that were dead before the present. Their span is given where it has been worked out. */
  protected passOver(count: number, span?: Float64Array, first?: number, lastDeath?: number): void;
  protected passOver(count: number): void {
    this.born += count;
  }

  /** How long after its death a particle still bears on what is alive. */
  protected runUp(): number {
    return 0;
  }

  protected storageHasLiving(): boolean | undefined {
    return this.storage.hasLiving(this.emitter);
  }

  /** Whether some particle goes on into this update. */
  protected goesOn(): boolean {
    return this.lastDeath > this.state.time;
  }

  protected queueSteps(): void {
    const { tick } = this.state;
    if (this.plan.step && this.firstOpenTick <= tick) this.step(this.firstOpenTick, tick);
  }

  protected step(firstTick: number, lastTick: number): void {
    if (!this.cursor) this.storage.step(this.emitter, firstTick, lastTick);
  }

  protected clear(): void {
    this.drop();
    this.lastDeath = -Infinity;
  }

  private takeNewParams(): void {
    const { span } = this;
    takeParams(span, this.state);
    this.isThinned = this.quality < 1;
    if (this.paramsRevision >= 0 && !this.hasLiveLifetimes) return;
    this.boundLifetimes();
    if (!this.cursor) this.forecast();
  }

  protected boundLifetimes(): void {
    this.longestScheduled = longestWith(this.plan.lifetime, this.span, SPAN.params);
  }

  forecast(): void {
    this.storage.forecast?.(this.emitter, (this.population ??= this.guessBirths.bind(this)), this.afterlife);
  }

  private guessBirths(extra: number): number {
    const window = this.longestScheduled + extra;
    return Math.ceil(this.quality * this.scheduler.guessBirths(window, this.plan.maxParticles));
  }

  private resetCap(): void {
    const { maxParticles, lifetime } = this.plan;
    const { ParticleCap } = this.code;
    this.cap =
      maxParticles === undefined || !ParticleCap
        ? undefined
        : new ParticleCap(maxParticles, lifetime.exact as Evaluator, this.state.uniforms);
  }

  /** `lastDeath` already counts these births. */
  private hand(span: Float64Array, first: number, count: number, tick: number, toCome?: number): void {
    let made = Math.min(count, MAX_PARTICLES);
    if (!this.cursor) made = this.storage.addBirths(this.emitter, span, first, made, this.lastDeath, toCome);
    if (made) this.journal?.noteBirths(this, span, first, made);
    this.born += made;
    this.dropped += count - made;
    if (tick < this.firstOpenTick) this.firstOpenTick = tick + 1;
  }

  private timeSpan({ time, spacing }: Run): void {
    const { span } = this;
    // As `tickAt`, whose argument would be garbage for every run.
    const own = Math.ceil((time - INSTANT) * TICKS_PER_SECOND) - 1;
    // A birth that is late by less than an instant must not land in a tick that has been stepped past.
    const tick = (span[SPAN.tick] = Math.max(own, this.state.previousTick));
    span[SPAN.offset] = time - tick / TICKS_PER_SECOND;
    span[SPAN.spacing] = spacing;
  }

  private releaseTies(ties: Tie[], makesBirths: boolean): void {
    const { state } = this;
    const isOver = state.time > timeInSpan(ties[0].span, ties[0].first) + INSTANT;
    // A burst does not wait for the clock to move.
    const isDue = ({ span }: Tie): unknown => isOver || (makesBirths && span[SPAN.burstSize]);
    const due = makesBirths ? ties.filter(isDue) : [];
    const waiting = ties.filter((tie) => !isDue(tie));
    this.refreshSpan();
    for (const { span, first, count } of due) {
      takeFrame(span, state, this.plan.isLocal);
      takeParams(span, state);
      if (state.moveLength > 0 && !this.plan.isLocal) placeSpan(span, state, { share: 0, shareStep: 0 });
      this.dropped += count;
      this.admit(span, first, count);
    }
    if (due[0]) {
      const count = this.indices - due[0].span[SPAN.index];
      this.journal?.noteBirths(this, this.span, -1, count);
      if (!this.cursor) this.storage.putInOrder(this.emitter, count);
    }
    this.ties = waiting[0] && waiting;
  }

  /**
   * What `makeBirths` comes to in most frames, with a fraction of the arithmetic. No call on the way takes a
   * fraction, which V8 would put on the heap wherever it does not inline.
   */
  private makeSteadyBirths(): boolean {
    const { state, longestScheduled } = this;
    const now = state.time;
    const step = now - state.previousTime;
    const run = step < longestScheduled && step < LONGEST_RUN ? this.scheduler.takeSteady() : undefined;
    if (!run || run.count <= 0) return run !== undefined;
    if (this.cap || this.revision !== state.revision || state.moveLength > 0) {
      this.refreshSpan();
      if (run.count === 1) run.spacing = 0;
      this.takeRun(run);
      return true;
    }
    if (now + longestScheduled > this.lastDeath) this.lastDeath = now + longestScheduled;
    const isAhead = now < this.spanHoldsUntil && !this.isThinned && !this.journal;
    if (isAhead && this.storage.takeAhead?.(this.emitter, run.count)) this.born += run.count;
    else this.handSteady(run);
    this.indices += run.count;
    return true;
  }

  private handSteady(run: Run): void {
    const { span } = this;
    const now = this.state.time;
    if (now >= this.spanHoldsUntil) {
      span[SPAN.index] = span[SPAN.base] = this.indices;
      span[SPAN.burstSize] = 0;
      this.timeSpan(run);
      if (this.mayRunAhead) this.spanHoldsUntil = run.time + LONGEST_RUN;
    }
    const toCome = now < this.spanHoldsUntil ? Math.floor((this.spanHoldsUntil - now) / run.spacing) : 0;
    const first = this.indices - span[SPAN.index];
    if (!this.isThinned) this.hand(span, first, run.count, span[SPAN.tick], toCome);
    else {
      this.dropped += run.count;
      this.admit(span, first, run.count);
    }
  }

  private makeBirths(): void {
    const { state, scheduler, cap } = this;
    this.refreshSpan();
    const { longest } = this;
    scheduler.open();
    // Births more than a lifetime ago are only counted. That makes a seek, or a long update, cost one lifetime.
    const deadBefore = Math.min(state.time - longest - this.runUp(), scheduler.end) - this.skipMargin;
    if (
      deadBefore > state.previousTime &&
      !cap?.mayFill(scheduler, this.span, longest, deadBefore - state.previousTime)
    ) {
      // The schedule alone does not reach the cap, but it may while earlier births still count against it.
      if (cap) scheduler.deliver(this, Math.min(cap.freeBy, deadBefore));
      const skipped = scheduler.skip(deadBefore, this);
      const before = this.indices - this.streamOrigin;
      this.indices += skipped;
      this.passOver(keptOfStream(before + skipped, this.quality) - keptOfStream(before, this.quality));
    }
    scheduler.deliver(this);
  }

  private offer(span: Float64Array, count: number, isBurst: boolean): void {
    span[SPAN.index] = span[SPAN.base] = this.indices;
    span[SPAN.burstSize] = isBurst ? count : 0;
    this.indices += count;
    if (isBurst) this.streamOrigin += count;
    // Until they are admitted.
    this.dropped += count;
    if (this.cap) this.cap.offer(span, count, this.longest, this);
    else this.admit(span, 0, count);
  }

  protected refreshSpan(): void {
    const { span, state } = this;
    if (this.revision !== state.revision) takeFrame(span, state, this.plan.isLocal);
    if (this.paramsRevision !== state.paramsRevision) this.takeNewParams();
    this.revision = state.revision;
    this.paramsRevision = state.paramsRevision;
    this.longest = this.longestScheduled;
    this.spanHoldsUntil = -Infinity;
  }
}
