import type { EffectPlan, EventType } from '../plan/plan.js';
import type { PathSegment, IsSolid } from './cells.js';
import type { Occurrence } from './events.js';
import type { Particle } from './reading.js';
import type { Pixels, SpriteBatch } from '../render/batches.js';

export type BackendName = 'wasm' | 'interpreter' | 'webgl2' | 'webgpu' | 'cells';

/** What a plan names and does not hold. */
export interface Resources {
  /** An entry for each of the plan's. */
  readonly textures: ReadonlyMap<string, Pixels>;
  /** Answers `traceMap`, in the host's coordinates. */
  readonly isSolid: IsSolid | undefined;
  /** The CPU back end builds its code in this task, with no turn for the page's other work in between. */
  readonly isUrgent?: boolean | undefined;
}

/** Runs compiled effects. The runtime decides when particles are born; a back end runs their programs. */
export interface Backend {
  /** @internal */
  prepare(plan: EffectPlan, resources: Resources): Promise<Simulation>;
}

/** One effect on one back end: a pool for each emitter, shared by all instances. */
export interface Simulation {
  /** For each emitter. */
  readonly backends: readonly BackendName[];
  createStorage(instance: InstanceUniforms): InstanceStorage;
  /**
   * Runs the births that storages have queued, then their steps, under the uniforms as they are now. A GPU only notes
   * those, and runs the work of many calls and instances together, so a call costs it no pass.
   */
  flush(): void;
  /** Runs `work`, which calls `endUpdate` of all the world's effects. They may share a device. */
  together?(work: () => void): void;
  /** Called last in each update of the world. */
  endUpdate?(dt: number): void;
  /** Appends a batch for each emitter that has something to show. `storages` are in drawing order. */
  collectSprites(storages: readonly InstanceStorage[], batches: SpriteBatch[], at: number): number;
  /** The memory that is set aside for an emitter's particles. */
  bytesOf(emitter: number): number;
  dispose(): void;
  /** Called by the back end when it has lost every particle, and is ready to have them made again. */
  onRestore?: () => void;
  /** Called by `dispose`. */
  onDispose?: () => void;
}

/** What a back end may read of an instance. */
export interface InstanceUniforms {
  /** Laid out as `UNIFORMS`, with counters not yet wrapped. */
  readonly uniforms: Float64Array;
  /** Changes with any word of the uniforms but the clock's. */
  readonly revision: number;
  /** Its params are those of `world.set`, with none of its own. */
  readonly usesSharedParams: boolean;
  /** Where the present update begins and ends, and what it adds to the position if `moveLength` is above 0. */
  readonly previousTime: number;
  readonly time: number;
  readonly move: readonly number[];
  readonly moveLength: number;
  /** False where no camera of `cullTo` can see it. */
  readonly isSeen: boolean;
  /** Counts its teleports. */
  readonly jumps: number;
}

export interface StorageReading {
  readonly particles: Particle[];
  readonly nonFinite: number;
  /** Counted only for a child emitter. The runtime counts the others' births itself. */
  readonly born: number;
  readonly dropped: number;
}

export interface EventSink {
  /** An event that nobody wants is passed over, and makes no garbage. */
  wants(type: EventType): boolean;
  take(occurrence: Occurrence): void;
}

/** One instance's share of the pools. Emitters are named by their place in the plan. */
export interface InstanceStorage {
  /** Takes up the instance's uniforms. Called after every change to them, and before any other call after `release`. */
  sync(): void;
  /**
   * Queues births `first` to `first + count - 1` of a span, and says how many there was room for.
   * They are all dead by `lastDeath`, on the instance's clock. With `toCome` the span is steady: it has the
   * instance's own frame and params, and is the emitter's only one before the next `flush`. About `toCome` more of its
   * births are likely to follow, and a `first` above 0 goes on from the last call.
   */
  addBirths(
    emitter: number,
    span: Float64Array,
    first: number,
    count: number,
    lastDeath: number,
    toCome?: number,
  ): number;
  /** Adds the next `count` births of the last steady span, if the back end has made them already. */
  takeAhead?(emitter: number, count: number): boolean;
  /** Puts an emitter's latest `count` births in `index` order. Those that tie with an `emit` are added after it. */
  putInOrder(emitter: number, count: number): void;
  /**
   * Helps to size storage. `population` guesses the births within a lifetime and `extra` seconds more, and
   * descendants outlive their root by at most `afterlife`.
   */
  forecast?(emitter: number, population: (extra: number) => number, afterlife: number): void;
  /**
   * Queues the steps that begin each tick from `firstTick` to `lastTick`. For the root of a family it queues
   * the whole family's rounds, from the tick before the first. `lastTick` is the instance's, unless `flush` follows at once.
   */
  step(emitter: number, firstTick: number, lastTick: number): void;
  /** Sets who is told of each `PathSegment` of an emitter's particles. Only the CPU can tell. */
  listenToPaths?(emitter: number, listener: (segment: PathSegment) => void): void;
  /** Sets who is told of the `events` of an emitter. Only the CPU can tell. */
  listenToEvents?(emitter: number, sink: EventSink): void;
  /** The births of a child emitter that were skipped. A GPU gives its last count, and starts another unless `isPeek`. */
  droppedChildren(emitter: number, isPeek?: boolean): number;
  /** Frees an emitter's particles. */
  clear(emitter: number): void;
  /** Undefined where the answer would take a readback. */
  hasLiving(emitter: number): boolean | undefined;
  /** How many live. Where that takes a readback, it starts one and gives the last result. */
  count(emitter: number): number;
  /** The living in any order, with `index` wrapped to 32 bits. Works after `release` too. */
  read(emitter: number): Promise<StorageReading>;
  /** Frees all storage, but keeps the counts that `read` gives. */
  release(): void;
  /** As `release`, for a storage that will not be read again. */
  discard?(): void;
  /** Follows a `flush`. `move` has y up. The CPU moves its particles along. A GPU frees them, for the journal to make again. */
  moveAnchor(move: readonly number[]): void;
  /** Clears every emitter and its counts. */
  reset(): void;
}
