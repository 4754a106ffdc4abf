import type { EffectPlan } from '../plan/plan.js';
import type { EffectIssue } from '../messages/errors.js';
import type { EventDispatcher } from './event-dispatcher.js';
import { toParamWords, withParams } from './arguments.js';
import type { Culling } from './culling/index.js';
import type { BoundsProgram } from './culling/bounds-program.js';
import type { Frustums } from './culling/frustums.js';
import type { BackendName, Simulation, InstanceStorage, Resources } from './backend.js';
import type { CellBatch, CellEmitterInstance, CellEmitters } from './cells.js';
import type { FeatureCode } from './feature-code.js';
import type { EmitterInstance } from './emitter-instance.js';
import type { Journal } from './sleep/journal.js';
import { SleepRules } from './sleep/rules.js';
import { NO_STATS, tallyDrops, type EmitterStats } from './stats.js';
import type { CallbackGuard } from './callback-guard.js';
import type { SpriteBatch, View } from '../render/batches.js';
import { cellInstanceOf } from './emitter-instances.js';
import { takes, wordsOf, type ParamFile, type ParamValue } from '../plan/params.js';

const VIEWS_KEPT = 64;

/** What an effect's file says of it, for people and for tools. */
export interface EffectHeader {
  readonly name?: string | undefined;
  readonly description?: string | undefined;
  readonly still?: number | undefined;
  readonly params?: Record<string, ParamFile> | undefined;
}

/** A decoded plan, with all that it names. */
export interface LoadedEffect<File extends EffectHeader = EffectHeader> extends Resources {
  readonly file: File;
  readonly plan: EffectPlan;
  readonly cellEmitters: CellEmitters;
  /** @internal */
  readonly code: FeatureCode;
  readonly warnings?: readonly EffectIssue[];
  /** For these words of the params, or the defaults. It may have to play the effect, so its result is worth keeping. */
  findView(params?: readonly number[]): View;
}

export interface EmitterInfo {
  readonly name: string;
  /** What runs this emitter. */
  readonly backend: BackendName;
  /** Its motion is worked out from birth values when it is drawn, with no step pass. */
  readonly closedForm: boolean;
}

/** What an effect needs of its `World`. */
interface Owner {
  readonly yDown: boolean;
  readonly time: number;
  readonly quality: number;
  readonly callbacks: CallbackGuard;
  readonly culling: Culling;
  readonly frustums: Frustums;
  readonly dispatcher: EventDispatcher;
  forget(effect: Effect): void;
  dispose(): void;
}

/** What an effect needs of each `Instance` that plays it. */
interface Playing {
  readonly serial: number;
  readonly storage: InstanceStorage;
  readonly emitterInstances: readonly EmitterInstance[];
  readonly isFinished: boolean;
  isListed: boolean;
  readonly count: number;
  readonly isSeen: boolean;
  readonly journal: Journal | undefined;
  advance(dt: number): boolean;
  runQueued(): void;
  makeDue(): void;
  settle(): void;
  takeSharedParams(): void;
  dispose(): void;
}

/** A loaded effect, from which a world spawns instances. */
export class Effect {
  readonly name: string | undefined;
  readonly description: string | undefined;
  /** The time that stands for the effect under reduced motion, if the file names one. */
  readonly still: number | undefined;
  /** As the file declares them. */
  readonly params: Readonly<Record<string, Readonly<ParamFile>>>;
  readonly emitters: readonly EmitterInfo[];
  /** Places where the effect plays, but not as the file says. */
  readonly warnings: readonly EffectIssue[];
  /** @internal */
  readonly plan: EffectPlan;
  /** @internal */
  readonly boundsProgram: BoundsProgram;
  /** @internal */
  readonly prewarm: number;
  /** @internal */
  readonly cellEmitters: CellEmitters;
  /** @internal */
  readonly code: FeatureCode;
  /** @internal The defaults, under the values of `world.set`. */
  readonly sharedParams: Float64Array;
  /** @internal For each emitter of the file. */
  readonly emitterStats: readonly EmitterStats[];
  /** @internal */
  readonly sleepRules: SleepRules;
  /** @internal Some instance has fallen asleep since all were last woken. */
  maySleep = false;
  /** @internal Some instance has been spawned, started or emitted from since the last update. */
  hasDue = false;
  /** @internal Found in the present update. */
  hasSeenSleepers = false;
  /** @internal */
  isDisposed = false;
  /** @internal After a `prune`, the unfinished ones in drawing order. */
  readonly instances: Playing[] = [];
  private readonly storages: InstanceStorage[] = [];
  private readonly cellInstances: CellEmitterInstance[] = [];
  /** Indices into `instances`. With a thousand of them, a second visit to each would miss the cache again. */
  private readonly unsettled: number[] = [];
  private readonly seenStorages: InstanceStorage[] = [];
  private needsPruning = false;
  private isInOrder = true;
  private readonly findView: LoadedEffect['findView'];
  private defaultView: View | undefined;
  /** By the words of the params. */
  private readonly views = new Map<string, View>();

  /** @internal */
  constructor(
    /** @internal */
    readonly world: Owner,
    { file, plan, textures, cellEmitters, code, warnings = [], findView }: LoadedEffect,
    /** @internal */
    readonly simulation: Simulation,
  ) {
    this.name = file.name;
    this.description = file.description;
    this.still = file.still;
    this.params = file.params ?? {};
    this.warnings = warnings;
    this.plan = plan;
    this.boundsProgram = new world.culling.BoundsProgram(plan, textures);
    this.prewarm = plan.prewarm;
    this.cellEmitters = cellEmitters;
    this.code = code;
    this.findView = findView;
    this.sleepRules = new SleepRules(plan, simulation.backends, world.culling.mayReplay);
    simulation.onRestore = () => {
      for (const instance of this.instances) instance.runQueued();
      const journals = this.instances.flatMap(({ isFinished, journal }) =>
        isFinished ? [] : (journal ?? []),
      );
      for (const journal of journals) journal.lose();
      world.culling.replay(
        journals.filter(({ isAsleep }) => !isAsleep),
        simulation,
      );
    };
    this.sharedParams = Float64Array.from(wordsOf(plan.params, 'default'));
    this.emitterStats = plan.members.map(({ name }) => ({ effect: file.name, name, ...NO_STATS }));
    this.emitters = plan.members.map((member) =>
      member.cells
        ? { name: member.name, backend: 'cells', closedForm: false }
        : {
            name: member.name,
            backend: simulation.backends[member.emitter],
            closedForm: plan.emitters[member.emitter].closedForm,
          },
    );
  }

  /** What players frame, in the effect's own units with y up. If the file has none, it is fitted under the default params. */
  get view(): View {
    if (!this.defaultView) {
      this.defaultView = this.findView();
      this.world.callbacks.throwFailure();
    }
    return this.defaultView;
  }

  /** The `view` for an instance that is spawned now with these params. Only a fitted one depends on them. */
  viewWith(params?: Readonly<Record<string, ParamValue>>): View {
    const all = withParams(this.plan.params, this.sharedParams, params);
    const key = all.join();
    if (key === wordsOf(this.plan.params, 'default').join()) return this.view;
    const view = this.views.get(key) ?? this.findView(all);
    if (this.views.size > VIEWS_KEPT) this.views.clear();
    this.views.set(key, view);
    this.world.callbacks.throwFailure();
    return view;
  }

  /** @internal */
  get yDown(): boolean {
    return this.world.yDown;
  }

  /** @internal */
  get worldTime(): number {
    return this.world.time;
  }

  /** @internal */
  get dispatcher(): EventDispatcher {
    return this.world.dispatcher;
  }

  /** @internal */
  get count(): number {
    this.wake(true);
    let count = 0;
    for (let i = 0; i < this.instances.length; i++) count += this.instances[i].count;
    return count;
  }

  /** Disposes every instance of this effect too. */
  dispose(): void {
    this.world.callbacks.checkOutside('dispose');
    if (this.isDisposed) return;
    for (const instance of this.instances) instance.dispose();
    this.prune();
    this.isDisposed = true;
    this.simulation.dispose();
    this.world.forget(this);
  }

  /** @internal */
  enlist(instance: Playing): void {
    this.dispatcher.noteStarted();
    if (instance.isListed) return;
    instance.isListed = true;
    if (instance.serial < (this.instances.at(-1)?.serial ?? 0)) {
      this.isInOrder = false;
      this.needsPruning = true;
    }
    this.instances.push(instance);
    this.storages.push(instance.storage);
  }

  /** @internal */
  noteFinished(): void {
    this.needsPruning = true;
    this.dispatcher.noteFinished();
  }

  /** @internal Makes the bursts that are due, and wakes the sleepers that a camera sees, or all of them. */
  wake(isForAll = false): void {
    this.makeDue();
    if (!this.maySleep) return;
    let journals: Journal[] | undefined;
    for (let i = 0; i < this.instances.length; i++) {
      const instance = this.instances[i];
      if (!(isForAll || instance.isSeen) || !instance.journal?.isAsleep) continue;
      instance.runQueued();
      (journals ??= []).push(instance.journal);
    }
    if (isForAll || !this.world.frustums.words) this.maySleep = false;
    if (journals) this.world.culling.replay(journals, this.simulation);
  }

  /** @internal */
  advance(dt: number): void {
    this.prune();
    const { instances, unsettled } = this;
    let waiting = 0;
    this.hasDue = false;
    for (let i = 0; i < instances.length; i++) if (instances[i].advance(dt)) unsettled[waiting++] = i;
    if (this.hasSeenSleepers) this.wake();
    this.hasSeenSleepers = false;
    this.simulation.flush();
    for (let i = 0; i < waiting; i++) instances[unsettled[i]].settle();
    this.prune();
  }

  /** @internal Another effect may have a param of the same name and another type, so a misfit is no error. */
  share(name: string, components: readonly number[]): void {
    if (!takes(this.plan.params.get(name), components.length)) return;
    const { offset, words } = toParamWords(
      this.plan.params,
      name,
      components.length > 1 ? components : components[0],
    );
    this.sharedParams.set(words, offset);
    this.updateShared();
  }

  /** @internal Has each instance take up what the world sets for all. */
  updateShared(): void {
    for (const instance of this.instances) instance.takeSharedParams();
  }

  /** @internal */
  collectSprites(batches: SpriteBatch[], at: number): number {
    this.prune();
    if (!this.world.frustums.words) {
      this.wake();
      return this.simulation.collectSprites(this.storages, batches, at);
    }
    this.makeDue();
    const { instances, seenStorages } = this;
    let seen = 0;
    let hasSleepers = false;
    for (let i = 0; i < instances.length; i++) {
      if (!instances[i].isSeen) continue;
      seenStorages[seen++] = instances[i].storage;
      if (instances[i].journal?.isAsleep) hasSleepers = true;
    }
    if (hasSleepers) this.wake();
    if (seenStorages.length > seen) seenStorages.length = seen;
    return this.simulation.collectSprites(seenStorages, batches, at);
  }

  /** @internal */
  collectCells(batches: CellBatch[], at: number, instances: readonly Playing[] = this.instances): number {
    this.prune();
    this.makeDue();
    const { cellInstances } = this;
    for (let member = 0; member < this.cellEmitters.length; member++) {
      const cells = this.cellEmitters[member];
      if (!cells) continue;
      let seen = 0;
      for (let i = 0; i < instances.length; i++)
        if (instances[i].isSeen)
          cellInstances[seen++] = cellInstanceOf(instances[i].emitterInstances[member]);
      if (cellInstances.length > seen) cellInstances.length = seen;
      const batch = cells.collect(cellInstances);
      if (batch) batches[at++] = batch;
    }
    return at;
  }

  /** @internal The CPU has no sprites of an emitter that runs on a GPU. */
  checkSprites(): void {
    if (this.sleepRules.isOnGpu.includes(true))
      throw new Error('sprites() cannot read a GPU: use await fx.read()');
  }

  private makeDue(): void {
    for (let i = 0; this.hasDue && i < this.instances.length; i++) this.instances[i].makeDue();
  }

  private prune(): void {
    if (!this.needsPruning) return;
    const { instances, storages } = this;
    if (!this.isInOrder) instances.sort((a, b) => a.serial - b.serial);
    this.isInOrder = true;
    let kept = 0;
    for (const instance of instances) {
      instance.isListed = !instance.isFinished;
      if (instance.isFinished) tallyDrops(this.emitterStats, instance);
      else {
        instances[kept] = instance;
        storages[kept++] = instance.storage;
      }
    }
    instances.length = storages.length = kept;
    this.cellInstances.length = 0;
    this.needsPruning = false;
  }
}
