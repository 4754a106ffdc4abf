import type { EffectObject } from '../compiler/schema/public-types.js';
import type { CompiledEffect } from '../plan/compiled-effect.js';
import { opaqueFirst } from '../plan/opaque.js';
import type { EventType } from '../plan/plan.js';
import { EventDispatcher } from './event-dispatcher.js';
import { toComponents, toParamWords } from './arguments.js';
import type { Backend, Simulation } from './backend.js';
import type { CellBatch, IsSolid } from './cells.js';
import { checkTime, Clock } from './clock.js';
import { Effect, type LoadedEffect } from './effect.js';
import type { Culling } from './culling/index.js';
import type { CullingCamera, Frustums } from './culling/frustums.js';
import { Instance, type ParticleEvent } from './instance.js';
import type { LoadOptions } from './load-options.js';
import type { SpawnOptions } from './spawn.js';
import { countDraws, StatsKeeper, type WorldStats } from './stats.js';
import type { SpriteBatch } from '../render/batches.js';
import { CallbackGuard } from './callback-guard.js';
import { takes, type ParamValue } from '../plan/params.js';

export type { LoadOptions };

export interface WorldOptions {
  /** The host's y runs down, in all that goes in and comes out. An effect's up is still up on the screen. */
  yDown?: boolean;
  /** Tells cell emitters and `map` colliders where the walls are. It gets whole numbers, in the host's coordinates. */
  isSolid?: IsSolid;
}

/** An effect or a compiled one: as an object, or the path or URL of its file. */
export type EffectSource = string | URL | EffectObject | CompiledEffect;

/** The world that an effect is loaded for. */
export interface Host {
  readonly yDown: boolean;
  readonly isSolid: IsSolid | undefined;
}

export type Loader = (source: EffectSource, options: LoadOptions, host: Host) => Promise<LoadedEffect>;

const blendOf = ({ blend }: SpriteBatch): SpriteBatch['blend'] => blend;

/** Holds effects and their instances, and moves them all on with one clock. */
export class World {
  readonly yDown: boolean;
  /** @internal In drawing order, which is the order of the calls to `load`, however long each took. */
  readonly effects: Effect[] = [];
  /** @internal */
  readonly dispatcher = new EventDispatcher();
  /** @internal */
  readonly statsKeeper: StatsKeeper = new StatsKeeper(this);
  /** @internal */
  readonly callbacks: CallbackGuard;
  /** @internal */
  readonly frustums: Frustums;
  private readonly loadOrder = new WeakMap<Effect, number>();
  private readonly sharedParams = new Map<string, readonly number[]>();
  private readonly batches: SpriteBatch[] = [];
  private readonly cellBatches: CellBatch[] = [];
  private readonly clock = new Clock();
  private share = 1;
  /** Of the last update. */
  private dt = 0.5;
  private loads = 0;
  private spawns = 0;
  private isDisposed = false;

  /** @internal */
  constructor(
    private readonly backend: Backend,
    options: WorldOptions,
    private readonly loader: Loader,
    /** @internal */
    readonly culling: Culling,
  ) {
    this.frustums = new culling.Frustums();
    this.yDown = options.yDown ?? false;
    this.callbacks = new CallbackGuard(options.isSolid);
  }

  /** The sum of all updates, in seconds. */
  get time(): number {
    return this.clock.time;
  }

  /** From 0 to 1: about this share of the births happen, from now on. Each is as it would be at 1. */
  get quality(): number {
    return this.share;
  }

  set quality(quality: number) {
    this.callbacks.checkOutside('quality');
    if (!(Number.isFinite(quality) && quality >= 0 && quality <= 1))
      throw new RangeError(`quality must be a number from 0 to 1, but is ${String(quality)}`);
    if (quality === this.share) return;
    this.share = quality;
    for (const effect of this.effects) effect.updateShared();
  }

  /** The sum of `count` over all instances. */
  get count(): number {
    let count = 0;
    for (let i = 0; i < this.effects.length; i++) count += this.effects[i].count;
    return count;
  }

  /** What the world costs. It wakes no instance, and never waits for a GPU. The result is reused by the next reading. */
  get stats(): WorldStats {
    this.callbacks.checkOutside('stats');
    return this.statsKeeper.read();
  }

  /** Every instance has finished, so there is nothing to update or draw until `"wake"`. */
  get isIdle(): boolean {
    return this.dispatcher.isIdle;
  }

  /** Listens to the `events` of every instance, now or later. Gives a function that stops it. */
  on(type: EventType, listener: (event: ParticleEvent) => void): () => void;
  /** Listens for the end of `isIdle`. It is told at the end of the call that spawns or revives an instance. */
  on(type: 'wake', listener: () => void): () => void;
  on(type: EventType | 'wake', listener: (event: ParticleEvent) => void): () => void {
    return this.dispatcher.listeners.add(type, listener);
  }

  /** Checks and compiles an effect. Rejects with an `EffectError` that lists every mistake. */
  async load(source: EffectSource, options: LoadOptions = {}): Promise<Effect> {
    this.checkOpen();
    const order = this.loads++;
    const compiled = await this.loader(source, options, {
      yDown: this.yDown,
      isSolid: this.callbacks.isSolid,
    });
    const simulation = await this.backend.prepare(compiled.plan, compiled);
    if (this.isDisposed) simulation.dispose();
    this.checkOpen();
    return this.adopt(compiled, simulation, order);
  }

  spawn(effect: Effect, options: SpawnOptions = {}): Instance {
    this.callbacks.checkOutside('spawn');
    this.checkOpen();
    if (!this.effects.includes(effect)) {
      throw new Error('spawn takes an effect that this world has loaded (await world.load) and not disposed');
    }
    const instance = this.createInstance(effect, this.spawns, options);
    this.spawns++;
    instance.begin();
    return instance;
  }

  /** Sets a param for every instance, now or later, that has no value of its own. */
  set(name: string, value: ParamValue): void {
    this.callbacks.checkOutside('set');
    const components = toComponents(name, value);
    const declaring = this.effects.map(({ plan }) => plan.params).filter((params) => params.has(name));
    const fitting = declaring.find((params) => takes(params.get(name), components.length));
    // Where no loaded effect takes a value of this type, this throws with the reason.
    if (declaring.length && !fitting) toParamWords(declaring[0], name, value);
    this.sharedParams.set(name, components);
    for (const effect of this.effects) effect.share(name, components);
  }

  /** Leaves the instances that none of these cameras can see out of all drawing, until the next call. With no list, none. */
  cullTo(cameras?: readonly CullingCamera[]): void {
    this.callbacks.checkOutside('cullTo');
    this.frustums.set(cameras);
    void this.culling.fetchQueue();
  }

  /** Moves every instance on by `dt` seconds. The result does not depend on how time is cut into updates. */
  update(dt: number): void {
    this.callbacks.checkOutside('update');
    checkTime('dt', dt, this.clock.time);
    this.clock.add(dt);
    this.statsKeeper.isFrameOver = true;
    // Here and below, loops on the path of a frame are indexed: an iterator is garbage until it is optimised.
    for (let i = 0; i < this.effects.length; i++) this.effects[i].advance(dt);
    this.dt = dt;
    const first = this.effects[0]?.simulation;
    if (first?.together) first.together(this.endUpdates);
    else this.endUpdates();
    this.dispatcher.deliver(this.callbacks.takeFailure());
  }

  /** The living particles of the CPU back end, for any renderer. It throws if an emitter is on a GPU. The result is reused by the next call. */
  sprites(): readonly SpriteBatch[] {
    this.callbacks.checkOutside('sprites');
    let count = 0;
    this.statsKeeper.beginDraw();
    for (let i = 0; i < this.effects.length; i++) {
      this.effects[i].checkSprites();
      const end = this.effects[i].collectSprites(this.batches, count);
      while (count < end) countDraws(this.effects[i].emitterStats, this.batches[count++].emitter);
    }
    if (this.batches.length > count) this.batches.length = count;
    return opaqueFirst(this.batches, blendOf);
  }

  /** The characters of the cell emitters, on any back end. The result is reused by the next call. */
  cells(): readonly CellBatch[] {
    this.callbacks.checkOutside('cells');
    let count = 0;
    this.statsKeeper.beginDraw();
    for (let i = 0; i < this.effects.length; i++) {
      const end = this.effects[i].collectCells(this.cellBatches, count);
      while (count < end) countDraws(this.effects[i].emitterStats, this.cellBatches[count++].emitter);
    }
    if (this.cellBatches.length > count) this.cellBatches.length = count;
    return this.cellBatches;
  }

  /** Disposes every effect and instance too. */
  dispose(): void {
    this.callbacks.checkOutside('dispose');
    for (const effect of [...this.effects]) effect.dispose();
    this.batches.length = this.cellBatches.length = 0;
    this.dispatcher.dispose();
    this.isDisposed = true;
  }

  /** @internal */
  adopt(compiled: LoadedEffect, simulation: Simulation, order = this.loads++): Effect {
    const effect = new Effect(this, compiled, simulation);
    const orderOf = (other: Effect): number => this.loadOrder.get(other) as number;
    this.loadOrder.set(effect, order);
    this.effects.push(effect);
    this.effects.sort((a, b) => orderOf(a) - orderOf(b));
    for (const [name, components] of this.sharedParams) effect.share(name, components);
    return effect;
  }

  /** @internal */
  forget(effect: Effect): void {
    this.effects.splice(this.effects.indexOf(effect), 1);
  }

  /** @internal */
  protected createInstance(effect: Effect, serial: number, options: SpawnOptions): Instance {
    return new Instance(effect, serial, options);
  }

  private readonly endUpdates = (): void => {
    for (let i = 0; i < this.effects.length; i++) this.effects[i].simulation.endUpdate?.(this.dt);
  };

  private checkOpen(): void {
    if (this.isDisposed) throw new Error('this world has been disposed');
  }
}

/** @internal The world that loaded an effect. The effect itself knows only a part of it. */
export function worldOf(effect: Effect): World {
  return effect.world as World;
}
