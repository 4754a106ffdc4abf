import type { EventType } from '../plan/plan.js';
import type { Vector3 } from '../math/basis.js';
import { INSTANT } from '../math/time.js';
import { SPAN } from '../plan/layout.js';
import { anchorFor } from './anchor.js';
import { toNonNegative } from './arguments.js';
import type { InstanceStorage } from './backend.js';
import { checkTime, LATEST, seconds } from './clock.js';
import type { Effect } from './effect.js';
import { InstanceControls, type Driver } from './instance-controls.js';
import { Listeners, throwAll } from './listeners.js';
import { RootEmitterInstance } from './root-emitter-instance.js';
import type { Journal } from './sleep/journal.js';
import type { SpawnOptions } from './spawn.js';
import type { EmitterInstance } from './emitter-instance.js';
import { createEmitterInstances } from './emitter-instances.js';

/** The part of an `Instance` that takes its emitters through updates, seeks and sleep. */
export abstract class InstancePlayback extends InstanceControls {
  abstract readonly count: number;
  abstract dispose(): void;
  /** @internal */
  readonly storage: InstanceStorage;
  /** @internal One for each emitter of the file. */
  emitterInstances: EmitterInstance[];
  /** @internal */
  listeners: Listeners<EventType> | undefined;
  /** @internal It was counted since the last update. A host that does so in every frame would wake it in every frame. */
  isWatched = false;
  /** @internal Its effect has it among its instances. */
  isListed = false;
  /** @internal The state after the last seek, unless an `emit`, a `stop`, a `start` or the end has followed. */
  afterSeek: { revision: number; uniforms: Float64Array } | undefined;
  /** Bursts may be due that no update has made. They wait to be looked at, so that the host can still place them. */
  private isDue = false;
  /**
   * @internal From the spawn to the first update, `emit`, `stop` or `start`: the state's `revision` when the first bursts
   * were made, or -1. After a change they are made anew, so a look at them has no bearing on the result.
   */
  draft: number | undefined = -1;
  /** Up to here no emitter has anything to do, whatever the transform and the params. */
  private quietUntil = -0.5;
  /** @internal The state's clock leads the one that the host sees by this much. */
  readonly prewarm: number;
  /** It may run out by itself, or has cell emitters, which wait for the back end. */
  private readonly maySettle: boolean;
  /** @internal */
  isStopped = false;
  /** @internal */
  isDisposed = false;
  /** The world's time when its anchor last moved. */
  private anchoredAt = -Infinity;
  /** The world's time when this instance finished. From then on its clock is read off the world's. */
  private finishedAt: number | undefined;
  /** @internal */
  protected ending: { promise: Promise<void>; resolve(): void } | undefined;

  /** @internal */
  constructor(
    effect: Effect,
    /** @internal Its place in the drawing order. */
    readonly serial: number,
    options: SpawnOptions,
  ) {
    super(effect, serial, options);
    const { prewarm = effect.prewarm, timeScale = 1 } = options;
    const { plan } = effect;
    const { state } = this;
    checkTime('prewarm', prewarm);
    this.prewarm = prewarm;
    this.state.timeScale = toNonNegative('timeScale', timeScale);

    this.storage = effect.simulation.createStorage(state);
    this.emitterInstances = this.createEmitterInstances();
    this.restartJournal();
    const isEndless = plan.emitters.some(
      ({ schedule }) => (schedule.rate ?? schedule.perDistance) && !schedule.duration,
    );
    this.maySettle = !isEndless || plan.members.some(({ cells }) => cells);
    effect.code.children?.connectEvents(this, state, prewarm);
    this.storage.sync();
  }

  /** Seconds on the instance's clock since the spawn. It runs on after the instance has finished. */
  get time(): number {
    return (
      Math.min((this.queue?.end ? this.queue : this.state).time + this.timeSinceFinish, LATEST) - this.prewarm
    );
  }

  get timeScale(): number {
    return this.state.timeScale;
  }

  get isFinished(): boolean {
    return this.finishedAt !== undefined;
  }

  /** @internal */
  get isAsleep(): boolean {
    return this.journal?.isAsleep ?? false;
  }

  /** @internal */
  begin(): void {
    this.effect.enlist(this);
    this.isDue = this.effect.hasDue = true;
    if (this.prewarm > 0) {
      this.playTo(0);
      const failure = this.callbacks.takeFailure();
      // The caller gets no handle, and so could never stop it.
      if (failure) this.dispose();
      throwAll(failure);
    }
    this.effect.dispatcher.announceWake();
  }

  /** @internal Says whether the update has to be ended with `settle`. A driver passes null, to play a part of it. */
  advance(dt: number, driver: Driver | null | undefined = this.driver): boolean {
    if (driver) return driver.advance(dt);
    if (this.queue?.end && this.queue.update(dt)) return false;
    this.runQueued();
    const { state, effect } = this;
    const { destination } = state;
    if (destination ? state.isFarFromAnchor(destination) : state.isAdrift)
      this.moveAnchor(destination ?? state.position);
    seconds[0] = dt * state.timeScale;
    state.update();
    this.checkDraft();
    this.draft = undefined;
    this.extent.advance();
    const isSeen = !effect.world.frustums.words || this.extent.isSeen;
    if (isSeen) effect.hasSeenSleepers ||= this.isAsleep;
    else if (!this.isWatched && !this.isAsleep) this.sleep();
    this.isWatched = false;
    const maySettle = this.maySettle || this.isStopped;
    const isQuiet = effect.sleepRules.mayBeQuiet && state.time < this.quietUntil;
    if (isQuiet) this.sync();
    else this.advanceEmitters();
    if (!isSeen && this.isAsleep && effect.sleepRules.mayLag && state.time > state.previousTime) {
      // One that may finish has to do so in time.
      seconds[0] = maySettle ? (this.journal as Journal).lastDeath - INSTANT : LATEST - 1;
      const { culling, frustums } = effect.world;
      if (state.time < seconds[0] && culling.UpdateQueue)
        (this.queue ??= new culling.UpdateQueue(this, frustums)).open();
    }
    return maySettle && !(isQuiet && this.isAsleep);
  }

  /** @internal An update of `seconds` that has waited in the queue. */
  runUpdate(): void {
    this.state.update();
    this.extent.advance();
    if (this.state.time >= this.quietUntil) this.advanceEmitters();
  }

  /** @internal Ends an update, once the back end has run it. */
  settle(): void {
    for (let i = 0; i < this.emitterInstances.length; i++) this.emitterInstances[i].settle?.();
    this.finishIfDone();
  }

  /** @internal */
  protected finishIfDone(): void {
    // The cheaper question comes first.
    const { mayBeQuiet } = this.effect.sleepRules;
    if (!mayBeQuiet && !this.isStopped && !this.hasRunOut()) return;
    for (let i = 0; i < this.emitterInstances.length; i++) if (this.emitterInstances[i].hasLiving) return;
    if (!this.isStopped && !this.hasRunOut()) return;
    for (const emitterInstance of this.emitterInstances) emitterInstance.kill();
    this.journal?.clear();
    this.storage.release();
    this.finishedAt = this.effect.worldTime;
    this.effect.noteFinished();
    this.ending?.resolve();
  }

  /** @internal A seek that calls no listener, and keeps what `isSolid` throws. */
  protected playTo(time: number): void {
    const { state } = this;
    const end = this.prewarm + time;
    this.revive();
    if (this.driver) return this.driver.playTo(time);
    state.jump();
    const goesOn = this.canGoOnTo(end);
    if (!goesOn) {
      state.restartClock();
      this.restart();
      if (state.isAdrift) this.moveAnchor(state.position);
    }
    this.isStopped = false;
    state.advance(end - state.time);
    if (!goesOn) this.extent.restart();
    this.extent.advance();
    state.isSeeking = true;
    if (end) this.advanceEmitters();
    else this.draft = -1;
    this.sync();
    this.effect.simulation.flush();
    state.isSeeking = false;
    this.settle();
    this.afterSeek = { revision: state.revision, uniforms: state.uniforms.slice() };
  }

  /**
   * Whether it still holds what a seek to its time gives, so that playing on is the same as starting over. Walls may
   * have moved unseen. Up to twice the time, the clock lands on `end` exactly.
   */
  private canGoOnTo(end: number): boolean {
    const { afterSeek, state } = this;
    if (!afterSeek || !end || this.callbacks.isSolid || end < state.time || end > 2 * state.time)
      return false;
    return (
      afterSeek.revision === state.revision || afterSeek.uniforms.every((x, i) => x === state.uniforms[i])
    );
  }

  /** @internal Where `emit` takes the instance to be, with y up. */
  protected locate(): Vector3 {
    return this.state.position;
  }

  /** @internal The births of an `emit`, for the emitter at `place` in the file. */
  protected addBirths(place: number, span: Float64Array, count: number): void {
    const { members, emitters } = this.effect.plan;
    this.afterSeek = this.draft = undefined;
    const member = members[place];
    this.extent.noteEmit(span, !member.cells && emitters[member.emitter].isLocal);
    this.emitterInstances[place].emit(span, count, this.isStopped);
  }

  private createEmitterInstances(): EmitterInstance[] {
    const { effect, state } = this;
    return (
      effect.code.children?.createEmitterInstances(this, state) ??
      createEmitterInstances(effect, state, this.storage)
    );
  }

  /** @internal With particles alive that takes work, and rounds them, so it is done at most once a second. */
  moveAnchor(place: Vector3): void {
    const { state, journal, effect } = this;
    const anchor = anchorFor(place);
    const move = anchor.map((x, axis) => x - (state.anchor?.[axis] ?? 0));
    if (!move.some(Boolean)) return;
    const hasLiving = this.emitterInstances.some((each) => each.hasLiving);
    if (hasLiving && effect.worldTime < this.anchoredAt + 1) return;
    if (hasLiving) effect.simulation.flush();
    state.setAnchor(anchor, effect.yDown);
    if (hasLiving) {
      this.anchoredAt = effect.worldTime;
      journal?.lose();
      this.storage.moveAnchor(move);
      if (journal && !journal.isAsleep) this.effect.world.culling.replay([journal], effect.simulation);
    }
    this.sync();
  }

  /** @internal One that only emits goes by where it does so. But while it has particles near the origin, those stay exact. */
  protected anchorAtEmit(span: Float64Array): void {
    const { state } = this;
    if (this.emitterInstances.some((each) => each.makesBirths || (each.hasLiving && !state.anchor))) return;
    this.moveAnchor([...span.subarray(SPAN.origin, SPAN.origin + 3)] as Vector3);
    state.isAdrift = false;
  }

  /** @internal Makes the bursts that are due, with their children, as an update of no time would. */
  makeDue(): void {
    const { state } = this;
    this.checkDraft();
    if (!this.isDue || this.isFinished) return;
    if (state.isAdrift) this.moveAnchor(state.position);
    state.advance(0);
    this.extent.advance();
    this.advanceEmitters();
    this.effect.simulation.flush();
    for (const emitterInstance of this.emitterInstances) emitterInstance.settle?.();
    this.draft &&= state.revision;
  }

  /** @internal Takes back the first bursts, if only a look has made them. */
  protected dropDraft(): void {
    this.draft &&= -1;
    this.checkDraft();
    this.draft = undefined;
  }

  private checkDraft(): void {
    if (!this.draft || this.isDue || this.draft === this.state.revision) return;
    this.restart();
    this.quietUntil = -Infinity;
    this.isDue = true;
  }

  /** @internal */
  restart(): void {
    this.storage.reset();
    this.emitterInstances = this.createEmitterInstances();
    this.restartJournal();
  }

  private restartJournal(): void {
    this.journal?.clear();
    this.journal = this.effect.sleepRules.isAlwaysKept ? this.createJournal() : undefined;
  }

  private createJournal(): Journal {
    const { sleepRules } = this.effect;
    const sleepers = this.emitterInstances.filter(
      (each) => each instanceof RootEmitterInstance && sleepRules.roots.includes(each.emitter),
    );
    return new this.effect.world.culling.Journal(
      sleepRules,
      sleepers as RootEmitterInstance[],
      this.state,
      this.storage,
    );
  }

  private sleep(): void {
    const { roots } = this.effect.sleepRules;
    if (roots.length === 0) return;
    this.effect.maySleep = true;
    (this.journal ??= this.createJournal()).sleep();
  }

  /** @internal */
  protected wake(): void {
    this.runQueued();
    this.makeDue();
    if (this.journal?.isAsleep) this.effect.world.culling.replay([this.journal], this.effect.simulation);
  }

  /** @internal Takes the emitters through the update that the state has begun. */
  advanceEmitters(): void {
    this.sync();
    this.isDue = false;
    for (let i = 0; i < this.emitterInstances.length; i++) this.emitterInstances[i].advance(!this.isStopped);
    this.journal?.endUpdate();
    if (!this.effect.sleepRules.mayBeQuiet) return;
    seconds[0] = Infinity;
    for (let i = 0; i < this.emitterInstances.length; i++)
      (this.emitterInstances[i] as RootEmitterInstance).limitQuiet();
    this.quietUntil = seconds[0];
  }

  /** @internal An instance with no births of its own waits for `emit`, so it never runs out. */
  protected hasRunOut(): boolean {
    let makesBirths = false;
    for (let i = 0; i < this.emitterInstances.length; i++) {
      if (!this.emitterInstances[i].hasRunOut) return false;
      makesBirths ||= this.emitterInstances[i].makesBirths;
    }
    return makesBirths;
  }

  private get timeSinceFinish(): number {
    return this.finishedAt === undefined
      ? 0
      : (this.effect.worldTime - this.finishedAt) * this.state.timeScale;
  }

  /** @internal Takes the state of a finished instance through the updates that it has missed. */
  protected catchUp(): void {
    if (this.effect.worldTime !== this.finishedAt) this.state.jump();
    this.state.advance(this.timeSinceFinish);
    this.finishedAt = this.effect.worldTime;
  }

  /** @internal */
  protected revive(): void {
    if (this.isDisposed || this.effect.isDisposed) throw new Error('this instance has been disposed');
    this.runQueued();
    this.dropDraft();
    this.isDue = this.effect.hasDue = true;
    this.quietUntil = -Infinity;
    if (this.finishedAt === undefined) return;
    this.takeSharedParams();
    this.catchUp();
    this.finishedAt = this.ending = this.afterSeek = undefined;
    this.storage.sync();
    this.effect.enlist(this);
  }
}
