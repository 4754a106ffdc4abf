import { type EventType, EVENT_TYPES } from '../plan/plan.js';
import { quote, unknownName } from '../messages/wording.js';
import { SPAN, UNIFORMS } from '../plan/layout.js';
import { addAnchor } from './anchor.js';
import { toNonNegative } from './arguments.js';
import { checkTime } from './clock.js';
import { spanOfEmit, type EmitOptions } from './emit.js';
import { checkTells } from './events.js';
import { InstancePlayback } from './instance-playback.js';
import { Listeners } from './listeners.js';
import type { Reading } from './reading.js';
import { countLiving } from './emitter-instances.js';

/** A death, a collision or an arrival of one particle, in the host's world coordinates. */
export interface ParticleEvent {
  readonly type: EventType;
  readonly instance: Instance;
  readonly emitter: string;
  readonly index: number;
  /** On the instance's clock. */
  readonly time: number;
  readonly position: [number, number, number];
  /** As the particle leaves a collision, as it arrives, or as it dies. */
  readonly velocity: [number, number, number];
}

/** One playing of an effect. Once finished it holds no storage, and the world lets go of it. */
export class Instance extends InstancePlayback {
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
    this.makeDue();
    if (this.effect.sleepRules.mayDropChildren) this.wake();
    return this.emitterInstances.reduce((sum, emitterInstance) => sum + emitterInstance.dropped, 0);
  }

  /** The living particles of all emitters. A GPU gives its last count, which is a frame or more old, and starts another. */
  get count(): number {
    this.callbacks.checkOutside('count');
    this.wake();
    this.isWatched = true;
    return this.isFinished ? 0 : countLiving(this.effect.plan, this.emitterInstances, this.storage);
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
    this.callbacks.checkOutside('setTimeScale');
    toNonNegative('timeScale', timeScale);
    this.runQueued();
    if (this.isFinished) this.catchUp();
    this.state.timeScale = timeScale;
  }

  /** Makes `count` births at once, even while stopped. */
  emit(count: number, options: EmitOptions = {}): void {
    this.callbacks.checkOutside('emit');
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
    this.effect.dispatcher.announceWake(this.callbacks.takeFailure());
  }

  /** Holds what a new instance with the present seed, transform and params would hold at `time`. */
  seek(time: number): void {
    this.callbacks.checkOutside('seek');
    checkTime('time', time, this.prewarm);
    this.playTo(time);
    this.effect.dispatcher.announceWake(this.callbacks.takeFailure());
  }

  /** Makes no more births until `start`. The living play on. */
  stop(): void {
    this.callbacks.checkOutside('stop');
    this.runQueued();
    if (!this.isStopped) {
      this.state.stops++;
      this.state.revision++;
    }
    this.isStopped = true;
    this.afterSeek = undefined;
    this.dropDraft();
    if (!this.isFinished) this.finishIfDone();
  }

  /** Goes on after `stop`. An instance that has played to its end plays again. */
  start(): void {
    this.callbacks.checkOutside('start');
    // Only waking a sleeper tells whether it has played to its end.
    this.runQueued();
    if (this.isAsleep && this.hasRunOut()) {
      this.wake();
      this.finishIfDone();
    }
    const wasFinished = this.isFinished;
    this.revive();
    for (const emitterInstance of this.emitterInstances) emitterInstance.resume?.();
    this.startEmitters(wasFinished && this.hasRunOut());
  }

  /** Plays the schedule again from now, and keeps the living. The clock runs on. */
  replay(): void {
    this.callbacks.checkOutside('replay');
    // What is due of the old schedule is there, and stays.
    this.makeDue();
    this.draft = undefined;
    this.revive();
    this.state.uniforms[UNIFORMS.replayedAt] = this.state.time;
    this.startEmitters(true);
    this.makeDue();
  }

  /** Stops, and clears the living. */
  skip(): void {
    this.callbacks.checkOutside('skip');
    if (this.isFinished) return this.stop();
    this.runQueued();
    for (const emitterInstance of this.emitterInstances) emitterInstance.kill();
    this.journal?.clear();
    this.stop();
  }

  /** The living particles. On a GPU this is a readback: it is for tests and tools, not for every frame. */
  async read(): Promise<Reading> {
    this.callbacks.checkOutside('read');
    this.wake();
    const { time } = this;
    const uniforms = this.state.uniforms.slice();
    const emitters = await Promise.all(
      this.emitterInstances.map((emitterInstance) => emitterInstance.read()),
    );
    this.callbacks.throwFailure();
    this.effect.plan.members.forEach(({ cells }, place) => {
      for (const { position } of cells ? [] : emitters[place].particles) addAnchor(position, uniforms);
    });
    return { time, emitters };
  }

  dispose(): void {
    this.callbacks.checkOutside('dispose');
    this.skip();
    this.storage.discard?.();
    this.listeners?.clear();
    this.isDisposed = true;
  }

  private startEmitters(startsOver: boolean): void {
    this.isStopped = false;
    this.afterSeek = undefined;
    if (startsOver) {
      this.state.uniforms[UNIFORMS.startedAt] = this.state.time;
      this.state.revision++;
    }
    for (const emitterInstance of this.emitterInstances) emitterInstance.start(startsOver);
    this.effect.dispatcher.announceWake(this.callbacks.takeFailure());
  }
}
