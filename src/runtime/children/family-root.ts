import { HOUR, tickAt, TICKS_PER_SECOND } from '../../math/time.js';
import { SPAN } from '../../plan/layout.js';
import { RootEmitterInstance } from '../root-emitter-instance.js';
import { Backlog, BACKLOG_SECONDS } from './backlog.js';
import type { Family } from './family.js';
import { Gaps } from './gaps.js';

/** Seconds more that a family is played for if a child has a cap that only earlier births can have filled. */
const CAP_RUN_UP = 10;
/** The same if the schedule can fill it. A full cap never forgets, so only this bound ends the cost of a far seek. */
const FULL_CAP_RUN_UP = HOUR;

/** The emitter at the root of a family. It has the whole family played, and answers for its living. */
export class FamilyRoot extends RootEmitterInstance {
  readonly backlog: Backlog;
  readonly gaps: Gaps;
  protected override skipMargin = BACKLOG_SECONDS;
  protected override mayRunAhead = false;

  constructor(readonly family: Family) {
    super(family.plan.emitters[family.root], family.root, family.state, family.storage, family.effect.code);
    this.hasLiveLifetimes = family.emitters.some((emitter) => family.plan.emitters[emitter].lifetime.bound);
    this.backlog = new Backlog(family);
    this.gaps = new Gaps(family, this);
  }

  override drop(): void {
    super.drop();
    this.family.clear();
  }

  override forecast(): void {
    super.forecast();
    if (this.cursor) this.cursor.mayAbridge = this.gaps.canCount(this.cursor);
  }

  protected override get quality(): number {
    return this.family.needsAllRoots ? 1 : super.quality;
  }

  protected override beforeBirths(span: Float64Array): void {
    if (this.isPlayedInParts) this.playUpTo(span[SPAN.tick] - 1);
  }

  protected override passOver(count: number, span?: Float64Array, first = 0, lastDeath = 0): void {
    super.passOver(count);
    if (span) this.backlog.keep(span, first, count, lastDeath + this.afterlife);
    else this.backlog.count(count);
  }

  protected override runUp(): number {
    const { family } = this;
    if (family.isHeard) return Infinity;
    // A second to spare keeps the frames of a slow machine out of the backlog.
    if (!family.hasCap) return this.afterlife + 1;
    const isLong = this.state.time - this.state.previousTime > CAP_RUN_UP;
    const mayFill = isLong && family.mayFillCap(this.scheduler.mostWithin(this.longest + this.afterlife));
    return this.afterlife + (mayFill ? FULL_CAP_RUN_UP : CAP_RUN_UP);
  }

  private get isPlayedInParts(): boolean {
    return this.family.hasCap || this.family.isHeard;
  }

  protected override storageHasLiving(): boolean | undefined {
    return this.family.hasLiving();
  }

  /** A family that dies out early in a long update is played to its end. */
  protected override goesOn(): boolean {
    const { state } = this;
    if (this.hasLiveLifetimes && this.paramsRevision !== state.paramsRevision) this.refreshSpan();
    const end = this.lastDeath + this.afterlife;
    if (end <= state.previousTime) return false;
    if (end > state.time || this.isPlayedInParts || this.lastDeath + this.runUp() > state.time) return true;
    this.step(state.previousTick + 1, Math.min(state.tick, tickAt(end) + 1));
    if (!this.cursor) this.family.simulation.flush();
    return false;
  }

  protected override queueSteps(): void {
    const { tick } = this.state;
    if (this.isPlayedInParts) this.playUpTo(tick - 1);
    // A family has births to make even in an update that begins no tick.
    if (this.lastDeath > -Infinity) this.step(this.firstOpenTick, tick);
  }

  protected override clear(): void {
    super.clear();
    this.afterlife = this.family.afterlife();
  }

  protected override boundLifetimes(): void {
    this.afterlife = Math.max(this.afterlife, this.family.afterlife());
    super.boundLifetimes();
  }

  /**
   * Plays a long update in parts, so that it holds only the particles of the moment, and passes over the time
   * in which there are none.
   */
  private playUpTo(tick: number): void {
    if (this.lastDeath === -Infinity || tick - this.firstOpenTick < TICKS_PER_SECOND) return;
    const lastTick = tickAt(this.lastDeath + this.afterlife) + 1;
    this.storage.step(this.emitter, this.firstOpenTick, Math.min(tick, lastTick));
    this.family.simulation.flush();
    if (lastTick <= tick) this.clear();
    this.firstOpenTick = (lastTick <= tick ? this.state.tick : tick) + 1;
  }
}
