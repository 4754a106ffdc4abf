import { type EventType, EVENT_TYPES } from '../plan/plan.js';
import { quote, unknownName } from '../messages/wording.js';
import type { Vector3 } from '../math/basis.js';
import { INSTANT } from '../math/time.js';
import { SPAN } from '../plan/layout.js';
import { addAnchor, anchorFor } from './anchor.js';
import { toNonNegative } from './arguments.js';
import type { InstanceStorage } from './backend.js';
import { checkTime, LATEST, seconds } from './clock.js';
import type { Effect } from './effect.js';
import { spanOfEmit, type EmitOptions } from './emit.js';
import { checkTells } from './events.js';
import { InstanceControls } from './instance-controls.js';
import { Listeners, throwAll } from './listeners.js';
import type { Reading } from './reading.js';
import { RootEmitterInstance } from './root-emitter-instance.js';
import { Journal, replay } from './sleep/journal.js';
import { UpdateQueue } from './sleep/update-queue.js';
import type { SpawnOptions } from './spawn.js';
import type { EmitterInstance } from './emitter-instance.js';
import { countLiving, createEmitterInstances } from './emitter-instances.js';

/** A death or a collision of one particle, in the host's world coordinates. */
export interface ParticleEvent {
  readonly type: EventType;
  readonly instance: Instance;
  readonly emitter: string;
  readonly index: number;
  /** On the instance's clock. */
  readonly time: number;
  readonly position: [number, number, number];
  /** As the particle leaves a collision, or as it dies. */
  readonly velocity: [number, number, number];
}

/** One playing of an effect. Once finished it holds no storage, and the world lets go of it. */
export class Instance extends InstanceControls {
  /** @internal */
  readonly storage: InstanceStorage;
  /** @internal One for each emitter of the file. */
  emitterInstances: EmitterInstance[];
  /** @internal */
  listeners: Listeners<EventType> | undefined;
  /** It was counted since the last update. A host that does so in every frame would wake it in every frame. */
  private isWatched = false;
  /** @internal Its effect has it among its instances. */
  isListed = false;
  /** The state after the last seek, unless an `emit`, a `stop`, a `start` or the end has followed. */
  private sought: { revision: number; uniforms: Float64Array } | undefined;
  /** Up to here no emitter has anything to do, whatever the transform and the params. */
  private quietUntil = -0.5;
  /** The state's clock leads the one that the host sees by this much. */
  private readonly prewarm: number;
  /** It may run out by itself, or has cell emitters, which wait for the back end. */
  private readonly maySettle: boolean;
  /** @internal */
  protected isStopped = false;
  private isDisposed = false;
  /** The world's time when its anchor last moved. */
  private anchoredAt = -Infinity;
  /** The world's time when this instance finished. From then on its clock is read off the world's. */
  private finishedAt: number | undefined;
  private ending: { promise: Promise<void>; resolve(): void } | undefined;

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

  /** Resolves when no particle is alive and none is to come, or on `dispose`. */
  get finished(): Promise<void> {
    if (!this.ending) {
      let resolve = (): void => {};
      const promise = new Promise<void>((done) => (resolve = done));
      this.ending = { promise, resolve };
      if (this.isFinished) resolve();
    }
    return this.ending.promise;
  }

  /** Births skipped so far, over all emitters, because `maxParticles` or a limit was reached. */
  get dropped(): number {
    this.runQueued();
    if (this.effect.sleepRules.mayDropChildren) this.wake();
    return this.emitterInstances.reduce((sum, emitterInstance) => sum + emitterInstance.dropped, 0);
  }

  /** The living particles of all emitters. A GPU gives its last count, which is a frame or more old, and starts another. */
  get count(): number {
    this.walls.checkOutside('count');
    this.wake();
    this.isWatched = true;
    return this.isFinished ? 0 : countLiving(this.effect.plan, this.emitterInstances, this.storage);
  }

  /** @internal */
  get isAsleep(): boolean {
    return this.journal?.isAsleep ?? false;
  }

  /** Listens, at the end of each update, to what emitters list in `events`. Gives a function that stops it. */
  on(
    type: EventType,
    listener: (event: ParticleEvent) => void,
    { emitter }: { emitter?: string } = {},
  ): () => void {
    this.listeners ??= new Listeners(EVENT_TYPES, () => this.effect.isDisposed);
    this.listeners.check(type, listener);
    checkTells(this.effect.plan, type, emitter);
    return this.listeners.add(type, (event: ParticleEvent) => {
      if (emitter === undefined || event.emitter === emitter) listener(event);
    });
  }

  /** Seconds on the instance's clock for each of the world's. At 0 it is paused, and a move is a `teleport`. */
  setTimeScale(timeScale: number): void {
    this.walls.checkOutside('setTimeScale');
    toNonNegative('timeScale', timeScale);
    this.runQueued();
    if (this.isFinished) this.catchUp();
    this.state.timeScale = timeScale;
  }

  /** Makes `count` births at once, even while stopped. */
  emit(count: number, options: EmitOptions = {}): void {
    this.walls.checkOutside('emit');
    toNonNegative('count', count);
    const { plan, yDown } = this.effect;
    const names = plan.members.map(({ name }) => name);
    if (names.length === 0) throw new RangeError('this effect has no emitter to emit from');
    const { emitter = names[0] } = options;
    const place = names.indexOf(emitter);
    const member = plan.members[place];
    if (!member) throw new RangeError(unknownName('emitter', String(emitter), names));
    const { isLocal = false, subEmitter, birthsRead } = member.cells ? {} : plan.emitters[member.emitter];
    if (subEmitter)
      throw new RangeError(`${quote(emitter)} has "from", so only its parent's particles can emit it`);
    this.runQueued();
    if (this.isFinished) this.takeSharedParams();
    const span = spanOfEmit(this.state, plan.params, { isLocal, yDown, origin: this.locate() }, options);
    this.revive();
    if (this.state.isAdrift) this.moveAnchor(this.state.position);
    if (!isLocal && this.state.isFarFromAnchor(span, SPAN.origin)) this.anchorAtEmit(span);
    if (count >= 1) this.addBirths(place, span, Math.floor(count));
    // Left in the queue, the births would see the instance as it is whenever they come to be run.
    if (birthsRead?.motion) this.effect.simulation.flush();
    else if (birthsRead?.params) this.emittedAt = this.state.time;
    this.effect.dispatcher.announceWake(this.walls.takeFailure());
  }

  /** Holds what a new instance with the present seed, transform and params would hold at `time`. */
  seek(time: number): void {
    this.walls.checkOutside('seek');
    checkTime('time', time, this.prewarm);
    this.playTo(time);
    this.effect.dispatcher.announceWake(this.walls.takeFailure());
  }

  /** Makes no more births until `start`. The living play on. */
  stop(): void {
    this.walls.checkOutside('stop');
    this.runQueued();
    if (!this.isStopped) {
      this.state.stops++;
      this.state.revision++;
    }
    this.isStopped = true;
    this.sought = undefined;
    if (!this.isFinished) this.finishIfDone();
  }

  /** Goes on after `stop`. An instance that has played to its end plays again. */
  start(): void {
    this.walls.checkOutside('start');
    // Only waking a sleeper tells whether it has played to its end.
    this.runQueued();
    if (this.isAsleep && this.hasRunOut()) {
      this.wake();
      this.finishIfDone();
    }
    const wasFinished = this.isFinished;
    this.revive();
    this.isStopped = false;
    this.sought = undefined;
    for (const emitterInstance of this.emitterInstances) emitterInstance.resume?.();
    const hasPlayedOut = wasFinished && this.hasRunOut();
    for (const emitterInstance of this.emitterInstances) emitterInstance.start(hasPlayedOut);
    this.effect.dispatcher.announceWake();
  }

  /** Stops, and clears the living. */
  skip(): void {
    this.walls.checkOutside('skip');
    if (this.isFinished) return this.stop();
    this.runQueued();
    for (const emitterInstance of this.emitterInstances) emitterInstance.kill();
    this.journal?.clear();
    this.stop();
  }

  /** The living particles. On a GPU this is a readback: it is for tests and tools, not for every frame. */
  async read(): Promise<Reading> {
    this.walls.checkOutside('read');
    this.wake();
    const { time } = this;
    const uniforms = this.state.uniforms.slice();
    const emitters = await Promise.all(
      this.emitterInstances.map((emitterInstance) => emitterInstance.read()),
    );
    this.walls.throwFailure();
    this.effect.plan.members.forEach(({ cells }, place) => {
      for (const { position } of cells ? [] : emitters[place].particles) addAnchor(position, uniforms);
    });
    return { time, emitters };
  }

  dispose(): void {
    this.walls.checkOutside('dispose');
    this.skip();
    this.storage.discard?.();
    this.listeners?.clear();
    this.isDisposed = true;
  }

  /** @internal */
  begin(): void {
    this.effect.enlist(this);
    if (this.prewarm > 0) {
      this.playTo(0);
      const failure = this.walls.takeFailure();
      // The caller gets no handle, and so could never stop it.
      if (failure) this.dispose();
      throwAll(failure);
    }
    this.effect.dispatcher.announceWake();
  }

  /** @internal Says whether the update has to be ended with `settle`. */
  advance(dt: number): boolean {
    if (this.queue?.end && this.queue.update(dt)) return false;
    this.runQueued();
    const { state, effect } = this;
    const { destination } = state;
    if (destination ? state.isFarFromAnchor(destination) : state.isAdrift)
      this.moveAnchor(destination ?? state.position);
    seconds[0] = dt * state.timeScale;
    state.update();
    this.extent.advance();
    const isSeen = !effect.world.frustums.words || this.extent.isSeen;
    if (isSeen) effect.hasSeenSleepers ||= this.isAsleep;
    else if (!this.isWatched && !this.isAsleep) this.sleep();
    this.isWatched = false;
    const maySettle = this.maySettle || this.isStopped;
    const isQuiet = effect.sleepRules.mayBeQuiet && state.time < this.quietUntil;
    if (isQuiet) this.sync();
    else this.advanceTracks();
    if (!isSeen && this.isAsleep && effect.sleepRules.mayLag && state.time > state.previousTime) {
      // One that may finish has to do so in time.
      seconds[0] = maySettle ? (this.journal as Journal).lastDeath - INSTANT : LATEST - 1;
      if (state.time < seconds[0]) (this.queue ??= new UpdateQueue(this, effect.world.frustums)).open();
    }
    return maySettle && !(isQuiet && this.isAsleep);
  }

  /** @internal An update of `seconds` that has waited in the queue. */
  runUpdate(): void {
    this.state.update();
    this.extent.advance();
    if (this.state.time >= this.quietUntil) this.advanceTracks();
  }

  /** @internal Ends an update, once the back end has run it. */
  settle(): void {
    for (let i = 0; i < this.emitterInstances.length; i++) this.emitterInstances[i].settle?.();
    this.finishIfDone();
  }

  private finishIfDone(): void {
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
    state.jump();
    const goesOn = this.canGoOnTo(end);
    if (!goesOn) {
      this.storage.reset();
      state.restartClock();
      this.emitterInstances = this.createEmitterInstances();
      this.restartJournal();
      if (state.isAdrift) this.moveAnchor(state.position);
    }
    this.isStopped = false;
    state.advance(end - state.time);
    if (!goesOn) this.extent.restart();
    this.extent.advance();
    state.isSeeking = true;
    this.advanceTracks();
    this.effect.simulation.flush();
    state.isSeeking = false;
    this.settle();
    this.sought = { revision: state.revision, uniforms: state.uniforms.slice() };
  }

  /**
   * Whether it still holds what a seek to its time gives, so that playing on is the same as starting over. Walls may
   * have moved unseen. Up to twice the time, the clock lands on `end` exactly.
   */
  private canGoOnTo(end: number): boolean {
    const { sought, state } = this;
    if (!sought || this.walls.isSolid || end < state.time || end > 2 * state.time) return false;
    return sought.revision === state.revision || sought.uniforms.every((x, i) => x === state.uniforms[i]);
  }

  /** @internal Where `emit` takes the instance to be, with y up. */
  protected locate(): Vector3 {
    return this.state.position;
  }

  /** @internal The births of an `emit`, for the emitter at `place` in the file. */
  protected addBirths(place: number, span: Float64Array, count: number): void {
    const { members, emitters } = this.effect.plan;
    this.sought = undefined;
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

  /** With particles alive that takes work, and rounds them, so it is done at most once a second. */
  private moveAnchor(place: Vector3): void {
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
      if (journal && !journal.isAsleep) replay([journal], effect.simulation);
    }
    this.sync();
  }

  /** One that only emits goes by where it does so. But while it has particles near the origin, those stay exact. */
  private anchorAtEmit(span: Float64Array): void {
    const { state } = this;
    if (this.emitterInstances.some((each) => each.makesBirths || (each.hasLiving && !state.anchor))) return;
    this.moveAnchor([...span.subarray(SPAN.origin, SPAN.origin + 3)] as Vector3);
    state.isAdrift = false;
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
    return new Journal(sleepRules, sleepers as RootEmitterInstance[], this.state, this.storage);
  }

  private sleep(): void {
    const { roots } = this.effect.sleepRules;
    if (roots.length === 0) return;
    this.effect.maySleep = true;
    (this.journal ??= this.createJournal()).sleep();
  }

  private wake(): void {
    this.runQueued();
    if (this.journal?.isAsleep) replay([this.journal], this.effect.simulation);
  }

  /** Takes the emitters through the update that the state has begun. */
  private advanceTracks(): void {
    this.sync();
    for (let i = 0; i < this.emitterInstances.length; i++) this.emitterInstances[i].advance(!this.isStopped);
    this.journal?.endUpdate();
    if (!this.effect.sleepRules.mayBeQuiet) return;
    let until = Infinity;
    for (let i = 0; i < this.emitterInstances.length; i++)
      until = Math.min(until, (this.emitterInstances[i] as RootEmitterInstance).quietUntil);
    this.quietUntil = until;
  }

  /** An instance with no births of its own waits for `emit`, so it never runs out. */
  private hasRunOut(): boolean {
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

  /** Takes the state of a finished instance through the updates that it has missed. */
  private catchUp(): void {
    if (this.effect.worldTime !== this.finishedAt) this.state.jump();
    this.state.advance(this.timeSinceFinish);
    this.finishedAt = this.effect.worldTime;
  }

  private revive(): void {
    if (this.isDisposed || this.effect.isDisposed) throw new Error('this instance has been disposed');
    this.runQueued();
    this.quietUntil = -Infinity;
    if (this.finishedAt === undefined) return;
    this.catchUp();
    this.takeSharedParams();
    this.finishedAt = this.ending = this.sought = undefined;
    this.storage.sync();
    this.effect.enlist(this);
  }
}
