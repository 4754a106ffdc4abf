import type { EffectPlan } from '../plan/plan.js';
import type { InstanceStorage, Simulation } from './backend.js';
import type { EmitterInstance } from './emitter-instance.js';
import { cellInstanceOf } from './emitter-instances.js';

/** What a world, or one emitter over all instances, costs. */
export interface Stats {
  /** Unfinished instances. Some kinds of emitter stay awake in an instance that sleeps. */
  awake: number;
  asleep: number;
  /** The living particles, apart from those that sleep. A GPU gives its last count. */
  particles: number;
  /** In the last frame that was drawn, unless that was over a second ago. A batch of `sprites()` or `cells()` counts as one. */
  drawCalls: number;
  /** The memory that is set aside for particles. */
  bytes: number;
  /** Births skipped at a cap or a limit, by finished instances too. */
  dropped: number;
}

export interface EmitterStats extends Stats {
  /** The `name` of its effect. */
  readonly effect: string | undefined;
  readonly name: string;
}

export interface WorldStats extends Stats {
  /** By the order of the calls to `load`, and then the file's. */
  readonly emitters: EmitterStats[];
}

/** What the stats read of an instance. None of it wakes a sleeper. */
export interface Counted {
  readonly storage: InstanceStorage;
  readonly emitterInstances: readonly EmitterInstance[];
  readonly isFinished: boolean;
  readonly isAsleep?: boolean;
}

interface CountedEffect {
  readonly plan: EffectPlan;
  readonly simulation: Simulation;
  readonly instances: readonly Counted[];
  readonly emitterStats: readonly EmitterStats[];
}

export const NO_STATS: Stats = { awake: 0, asleep: 0, particles: 0, drawCalls: 0, bytes: 0, dropped: 0 };

/** For each emitter of an instance, the dropped births that the stats hold already. */
const talliedDrops = new WeakMap<Counted, number[]>();

/** Adds the drops since the last call, so that they stay in the stats when the instance has gone. */
export function tallyDrops(rows: readonly EmitterStats[], instance: Counted): void {
  let tallied = talliedDrops.get(instance);
  for (let i = 0; i < rows.length; i++) {
    const emitterInstance = instance.emitterInstances[i];
    const more = (emitterInstance.knownDropped ?? emitterInstance.dropped) - (tallied?.[i] ?? 0);
    if (!more) continue;
    talliedDrops.set(instance, (tallied ??= rows.map(() => 0)));
    tallied[i] += more;
    rows[i].dropped += more;
  }
}

/** Keeps a world's stats. A frame pays only for counting draw calls, and the rest is worked out when it is read. */
export class StatsKeeper {
  private readonly stats: WorldStats = { ...NO_STATS, emitters: [] };
  /** The next draw begins a frame. A paused game has no updates, so a reading ends a frame too. */
  isFrameOver = false;
  private drawnAt = 0.5;

  constructor(
    private readonly world: { readonly effects: readonly CountedEffect[]; readonly time: number },
  ) {}

  /** Called before a draw adds to `drawCalls`. */
  beginDraw(): void {
    const { effects, time } = this.world;
    for (let i = 0; this.isFrameOver && i < effects.length; i++) {
      const rows = effects[i].emitterStats;
      for (let row = 0; row < rows.length; row++) rows[row].drawCalls = 0;
    }
    this.isFrameOver = false;
    this.drawnAt = time;
  }

  read(): WorldStats {
    const { effects, time } = this.world;
    // A host leaves out the draw of a world that it does not show.
    if (time > this.drawnAt + 1) this.beginDraw();
    this.isFrameOver = true;
    const stats = Object.assign(this.stats, NO_STATS);
    let count = 0;
    for (let i = 0; i < effects.length; i++) count = this.add(effects[i], count);
    stats.emitters.length = count;
    return stats;
  }

  private add({ plan, simulation, instances, emitterStats }: CountedEffect, at: number): number {
    const { stats } = this;
    for (let i = 0; i < instances.length; i++) {
      tallyDrops(emitterStats, instances[i]);
      if (instances[i].isFinished) continue;
      if (instances[i].isAsleep) stats.asleep++;
      else stats.awake++;
    }
    for (let place = 0; place < emitterStats.length; place++) {
      const member = plan.members[place];
      const row = (stats.emitters[at++] = emitterStats[place]);
      row.awake = row.asleep = row.particles = 0;
      row.bytes = member.cells ? 0 : simulation.bytesOf(member.emitter);
      for (let i = 0; i < instances.length; i++) {
        const { isFinished, isAsleep, storage, emitterInstances } = instances[i];
        if (isFinished) continue;
        if (isAsleep && emitterInstances[place].cursor) row.asleep++;
        else {
          row.awake++;
          if (member.cells) {
            const cells = cellInstanceOf(emitterInstances[place]);
            row.particles += cells.count;
            row.bytes += cells.bytes;
          } else row.particles += storage.count(member.emitter);
        }
      }
      stats.particles += row.particles;
      stats.drawCalls += row.drawCalls;
      stats.bytes += row.bytes;
      stats.dropped += row.dropped;
    }
    return at;
  }
}

/** Counts draw calls for the emitter of this name. */
export function countDraws(rows: readonly EmitterStats[], emitter: string, calls = 1): void {
  for (let i = 0; i < rows.length; i++) if (rows[i].name === emitter) rows[i].drawCalls += calls;
}
