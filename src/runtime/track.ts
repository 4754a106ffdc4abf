import { ROW, SPAN } from '../compile/layout.js';
import type { EmitterPlan } from '../compile/plan.js';
import { MAX_PARTICLES } from '../effect/limits.js';
import { INSTANT, tickAt, TICKS_PER_SECOND } from '../math/time.js';
import type { Slot } from './backend.js';
import { Places, timeInSpan, type Admitter } from './births/places.js';
import type { Run, RunTaker } from './births/run.js';
import { Timetable } from './births/timetable.js';
import type { InstanceState } from './instance-state.js';
import type { EmitterReading } from './reading.js';

/** One emitter of one instance, on the host: it numbers the births and hands them to the back end. */
export class Track implements RunTaker, Admitter {
  timetable: Timetable;
  /** Births that have been given an index, whether or not they found a place. */
  private indices = 0;
  private born = 0;
  private places: Places | undefined;
  /** By when every particle that the back end holds is sure to be dead. */
  private lastDeath = -Infinity;
  /** The first tick that some particle has yet to begin. */
  private firstOpenTick = Infinity;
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

  get dropped(): number {
    return this.indices - this.born;
  }

  get hasLiving(): boolean {
    return this.lastDeath > this.state.time && (this.slot.hasLiving(this.emitter) ?? true);
  }

  /** Follows the instance's clock over one update. */
  advance(makesBirths: boolean): void {
    const { state } = this;
    if (this.lastDeath <= state.time && this.lastDeath > -Infinity) this.clear();
    this.firstOpenTick = this.lastDeath > -Infinity ? state.previousTick + 1 : Infinity;
    if (makesBirths) this.makeBirths();
    if (this.plan.step && this.firstOpenTick <= state.row[ROW.tick])
      this.slot.step(this.emitter, this.firstOpenTick);
  }

  /** Makes births at once. `span` gives their frame and params. */
  emit(span: Float64Array, count: number): void {
    span[SPAN.tick] = this.state.row[ROW.tick];
    span[SPAN.offset] = this.state.row[ROW.offset];
    this.longest = this.plan.lifetime.longestWith(span, SPAN.params);
    this.offer(span, count, true);
  }

  /** Starts the schedule over from now. Indices count on, so the particles are new ones. */
  replay(): void {
    this.timetable = new Timetable(this.plan.schedule, this.state, this.state.time);
  }

  clear(): void {
    this.slot.clear(this.emitter);
    this.lastDeath = -Infinity;
  }

  freePlaces(): void {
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
    // A birth that is late by less than an instant must not land in a tick that has been stepped past.
    const tick = Math.max(tickAt(run.time), state.previousTick);
    span[SPAN.tick] = tick;
    span[SPAN.offset] = run.time - tick / TICKS_PER_SECOND;
    span[SPAN.spacing] = run.spacing;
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
    const lastDeath = timeInSpan(span, first + count - 1) + this.longest;
    if (lastDeath < this.state.time) return void (this.born += count);
    this.born += this.slot.addBirths(this.emitter, span, first, Math.min(count, MAX_PARTICLES));
    this.lastDeath = Math.max(this.lastDeath, lastDeath);
    this.firstOpenTick = Math.min(this.firstOpenTick, span[SPAN.tick] + 1);
  }

  private makeBirths(): void {
    const { state, timetable, places } = this;
    if (this.revision !== state.revision) this.refreshSpan();
    const longest = (this.longest = this.longestScheduled);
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
    if (this.places) this.places.offer(span, count, this.longest, this);
    else this.admit(span, 0, count);
  }

  private refreshSpan(): void {
    const { span, state } = this;
    const { row } = state;
    const { isLocal, lifetime } = this.plan;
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
    this.longestScheduled = lifetime.longestWith(span, SPAN.params);
  }
}
