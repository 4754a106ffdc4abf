import { UNIFORMS } from '../../plan/layout.js';
import { opaqueFirst } from '../../plan/opaque.js';
import type { EffectPlan } from '../../plan/plan.js';
import type { SpriteBatch } from '../../render/batches.js';
import type { InstanceStorage, Simulation } from '../../runtime/backend.js';
import type { CellBatch } from '../../runtime/cells.js';
import type { Effect } from '../../runtime/effect.js';
import { Instance } from '../../runtime/instance.js';
import { countDraws, type EmitterStats, type StatsKeeper } from '../../runtime/stats.js';
import type { CallbackGuard } from '../../runtime/callback-guard.js';
import { World } from '../../runtime/world.js';
import type { Channel, Drawing, Resource } from './device.js';
import { DrawRing } from './draw-ring.js';
import type { GpuInstanceStorage } from './instance-storage.js';
import { listSlots } from './pool.js';
import type { GpuSimulation } from './simulation.js';
import { Table } from './table.js';

/** What a GPU back end draws: an `Effect` with all its instances, or some of them. */
export interface DrawableEffect {
  readonly plan: EffectPlan;
  readonly simulation: Simulation;
  readonly worldTime: number;
  /** @internal */
  readonly instances: Effect['instances'];
  readonly emitterStats: readonly EmitterStats[];
  collectSprites(batches: SpriteBatch[], at: number): number;
  collectCells(batches: CellBatch[], at: number): number;
  /** Absent where that has been done. */
  wake?(): void;
  /** Absent where all instances are drawn. Takes the place of the simulation's `drawingOf`. */
  drawingOf?(emitter: number): Drawing | undefined;
}

interface Upload {
  readonly table: Table;
  readonly channels: DrawRing<Channel>;
}

/** By the draw program, which is made again with the device. They are freed with the simulation's own resources. */
const uploads = new WeakMap<Resource, Upload>();

function addUpload(program: Resource, gpu: GpuSimulation, { data }: EffectPlan): Upload {
  const upload = { table: new Table(data), channels: new DrawRing(() => gpu.device.createChannel()) };
  uploads.set(program, upload);
  gpu.resources.push(upload.channels);
  return upload;
}

const NO_PASSES: never[] = [];

/** Some instances of one effect. */
export class EffectSubset implements DrawableEffect {
  readonly plan: EffectPlan;
  readonly simulation: Simulation;
  readonly emitterStats: readonly EmitterStats[];
  /** Takes only the opaque emitters, or only the others. Default: all. */
  protected isOpaque: boolean | undefined;
  private readonly storages: InstanceStorage[] = [];
  /** Of each instance's uniforms, in the table in hand. */
  private readonly addresses: number[] = [];

  /** `chosen` are unfinished, awake, and in drawing order. */
  constructor(
    private readonly effect: Effect,
    protected readonly chosen: readonly Instance[],
  ) {
    this.plan = effect.plan;
    this.simulation = effect.simulation;
    this.emitterStats = effect.emitterStats;
  }

  /** @internal */
  get instances(): Effect['instances'] {
    return this.chosen as Instance[];
  }

  get worldTime(): number {
    return this.effect.worldTime;
  }

  collectSprites(batches: SpriteBatch[], at: number): number {
    const { chosen, storages } = this;
    for (let i = 0; i < chosen.length; i++) storages[i] = chosen[i].storage;
    storages.length = chosen.length;
    const end = this.simulation.collectSprites(storages, batches, at);
    for (let i = at; i < end; i++) if (this.takes(batches[i].blend)) batches[at++] = batches[i];
    return at;
  }

  collectCells(batches: CellBatch[], at: number): number {
    return this.isOpaque ? at : this.effect.collectCells(batches, at, this.chosen);
  }

  /** The slots go up in a table of their own, since a pass that the host has recorded may still need the frame's. */
  drawingOf(emitter: number): Drawing | undefined {
    const gpu = this.simulation as GpuSimulation;
    const whole = this.takes(this.plan.emitters[emitter].draw?.blend) ? gpu.drawingOf(emitter) : undefined;
    if (!whole) return undefined;
    const { table, channels } = uploads.get(whole.program) ?? addUpload(whole.program, gpu, this.plan);
    const { chosen, addresses } = this;
    const pool = gpu.poolNumbers[emitter];
    const member = gpu.members[emitter];
    table.restart();
    for (let i = 0; i < chosen.length; i++)
      addresses[i] = table.addWords(chosen[i].state.uniforms, UNIFORMS.firstFloat);
    const list = table.beginList();
    for (let i = 0; i < chosen.length; i++)
      listSlots(table, list, member, (chosen[i].storage as GpuInstanceStorage).rings[pool], addresses[i]);
    if (list.items === 0) return undefined;
    const channel = channels.advance(this.worldTime);
    channel.submit(table, NO_PASSES);
    return { ...whole, channel, list };
  }

  private takes(blend: SpriteBatch['blend'] | undefined): boolean {
    return this.isOpaque !== (blend !== 'opaque');
  }
}

/** Some instances of a world, which are drawn as if the world had no others. */
export class WorldSubset {
  /** @internal */
  readonly callbacks: CallbackGuard;
  /** @internal */
  readonly statsKeeper: StatsKeeper;
  readonly yDown: boolean;

  /** @internal */
  constructor(
    /** @internal */
    readonly world: World,
    private readonly chosen: Iterable<Instance>,
  ) {
    this.callbacks = world.callbacks;
    this.statsKeeper = world.statsKeeper;
    this.yDown = world.yDown;
  }

  /** The world's. */
  get time(): number {
    return this.world.time;
  }

  /** As `world.sprites()`, whose batches it reuses. */
  sprites(): readonly SpriteBatch[] {
    this.callbacks.checkOutside('sprites');
    for (const instance of this.chosen) if (instance instanceof Instance) instance.effect.checkSprites();
    const batches = this.collect<SpriteBatch>((effect, own) => effect.collectSprites(own, 0));
    return opaqueFirst(batches, ({ blend }) => blend);
  }

  /** As `world.cells()`, whose batches it reuses. */
  cells(): readonly CellBatch[] {
    this.callbacks.checkOutside('cells');
    return this.collect<CellBatch>((effect, own) => effect.collectCells(own, 0));
  }

  private collect<Batch extends { readonly emitter: string }>(
    fill: (effect: DrawableEffect, own: Batch[]) => void,
  ): Batch[] {
    this.statsKeeper.beginDraw();
    return this.effects.flatMap((effect) => {
      const own: Batch[] = [];
      fill(effect, own);
      for (const { emitter } of own) countDraws(effect.emitterStats, emitter);
      return own;
    });
  }

  /** @internal In drawing order. */
  get effects(): DrawableEffect[] {
    const byEffect = new Map<Effect, Set<Instance>>();
    for (const instance of this.chosen) {
      if (!(instance instanceof Instance) || instance.effect.world !== this.world)
        throw new TypeError('a subset holds something that its world has not spawned');
      if (!instance.isFinished && instance.isSeen)
        byEffect.set(instance.effect, (byEffect.get(instance.effect) ?? new Set<Instance>()).add(instance));
    }
    return this.world.effects.flatMap((effect) => {
      const chosen = [...(byEffect.get(effect) ?? [])].sort((a, b) => a.serial - b.serial);
      if (chosen.length) effect.wake();
      return chosen.length ? new EffectSubset(effect, chosen) : [];
    });
  }
}

/** Stands in for `world` in a back end's `draw`. `instances` is read at each draw, so it may change. */
export function subsetOf(world: World, instances: readonly Instance[] | ReadonlySet<Instance>): WorldSubset {
  if (!(world instanceof World) || !(Array.isArray(instances) || instances instanceof Set))
    throw new TypeError('subsetOf takes a world, and an array or a Set of what it has spawned');
  return new WorldSubset(world, instances);
}
