import { UNIFORMS } from '../../plan/layout.js';
import { opaqueFirst } from '../../plan/opaque.js';
import type { EffectPlan } from '../../plan/plan.js';
import type { SpriteBatch } from '../../render/batches.js';
import type { Simulation } from '../../runtime/backend.js';
import type { CellBatch } from '../../runtime/cells.js';
import type { Effect } from '../../runtime/effect.js';
import { Instance } from '../../runtime/instance.js';
import { countDraws, type EmitterStats, type StatsKeeper } from '../../runtime/stats.js';
import type { WallQuery } from '../../runtime/wall-query.js';
import { World } from '../../runtime/world.js';
import type { Channel, Drawing, Resource } from './device.js';
import { DrawRing } from './draw-ring.js';
import type { GpuInstanceStorage } from './instance-storage.js';
import { listSlots, type Member } from './pool.js';
import type { GpuSimulation } from './simulation.js';
import { Table } from './table.js';

/** What a GPU back end draws: an `Effect` with all its instances, or some of them. */
export interface DrawableEffect {
  readonly plan: EffectPlan;
  readonly simulation: Simulation;
  readonly worldTime: number;
  readonly emitterStats: readonly EmitterStats[];
  collectSprites(batches: SpriteBatch[], at: number): number;
  collectCells(batches: CellBatch[], at: number): number;
  /** Absent where that has been done. */
  wake?(): void;
  /** Absent where all instances are drawn. Takes the place of the simulation's `drawingOf`. */
  drawingOf?(emitter: number): Drawing | undefined;
}

/** By the draw program, which is made again with the device. They are freed with the simulation's own resources. */
const uploads = new WeakMap<Resource, { readonly table: Table; readonly channels: DrawRing<Channel> }>();

class EffectSubset implements DrawableEffect {
  readonly plan: EffectPlan;
  readonly simulation: Simulation;
  readonly worldTime: number;
  readonly emitterStats: readonly EmitterStats[];

  /** `chosen` are unfinished, and in drawing order. */
  constructor(
    private readonly effect: Effect,
    private readonly chosen: readonly Instance[],
  ) {
    this.plan = effect.plan;
    this.simulation = effect.simulation;
    this.worldTime = effect.worldTime;
    this.emitterStats = effect.emitterStats;
  }

  collectSprites(batches: SpriteBatch[], at: number): number {
    const storages = this.chosen.map(({ storage }) => storage);
    return this.simulation.collectSprites(storages, batches, at);
  }

  collectCells(batches: CellBatch[], at: number): number {
    return this.effect.collectCells(batches, at, this.chosen);
  }

  /** The slots go up in a table of their own, since a pass that the host has recorded may still need the frame's. */
  drawingOf(emitter: number): Drawing | undefined {
    const gpu = this.simulation as GpuSimulation;
    const whole = gpu.drawingOf(emitter);
    if (!whole) return undefined;
    let upload = uploads.get(whole.program);
    if (!upload) {
      upload = { table: new Table(this.plan.data), channels: new DrawRing(() => gpu.device.createChannel()) };
      uploads.set(whole.program, upload);
      gpu.resources.push(upload.channels);
    }
    const { table, channels } = upload;
    const pool = gpu.poolNumbers[emitter];
    const member = gpu.pools[pool].members.find((candidate) => candidate.emitter === emitter) as Member;
    const storages = this.chosen.map(({ storage }) => storage as GpuInstanceStorage);
    table.restart();
    const addresses = storages.map(({ instance }) => table.addWords(instance.uniforms, UNIFORMS.firstFloat));
    const list = table.beginList();
    storages.forEach(({ rings }, i) => listSlots(table, list, member, rings[pool], addresses[i]));
    if (list.items === 0) return undefined;
    const channel = channels.advance(this.worldTime);
    channel.submit(table, []);
    return { ...whole, channel, list };
  }
}

/** Some instances of a world, which are drawn as if the world had no others. */
export class WorldSubset {
  /** @internal */
  readonly walls: WallQuery;
  /** @internal */
  readonly statsKeeper: StatsKeeper;
  readonly yDown: boolean;

  /** @internal */
  constructor(
    /** @internal */
    readonly world: World,
    private readonly chosen: Iterable<Instance>,
  ) {
    this.walls = world.walls;
    this.statsKeeper = world.statsKeeper;
    this.yDown = world.yDown;
  }

  /** The world's. */
  get time(): number {
    return this.world.time;
  }

  /** As `world.sprites()`, whose batches it reuses. */
  sprites(): readonly SpriteBatch[] {
    this.walls.checkOutside('sprites');
    const batches = this.collect<SpriteBatch>((effect, own) => effect.collectSprites(own, 0));
    return opaqueFirst(batches, ({ blend }) => blend);
  }

  /** As `world.cells()`, whose batches it reuses. */
  cells(): readonly CellBatch[] {
    this.walls.checkOutside('cells');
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
