import { ROW, SPAN } from '../../plan/layout.js';
import { familyOf, headsFamily, TRAVEL, type EffectPlan } from '../../plan/plan.js';
import type { BackendName, Posture, Simulation, Slot } from '../../runtime/backend.js';
import type { Pixels, SpriteBatch } from '../../render/batches.js';
import { layOutEmitter, type EmitterKernels, type EmitterLayout } from './kernels/emitter-kernels.js';
import { EventReader } from './children/event-reader.js';
import { FamilyRunner, type Relative } from './children/family-runner.js';
import { Heap } from './memory/heap.js';
import type { Kernel, KernelPlan, Machine } from '../../codegen/kernel.js';
import { LegReader } from './children/path-reader.js';
import { Nursery } from './children/child-spawner.js';
import { Pool } from './pool.js';
import { CpuSlot } from './instance-storage.js';
import { SpriteWriter } from './output/sprite-writer.js';
import { Watch, type WatchPlan } from './children/event-scanner.js';

export interface CpuLayout {
  readonly plan: EffectPlan;
  readonly emitters: readonly EmitterLayout[];
  /** All that a machine has to be able to run. */
  readonly kernels: readonly KernelPlan[];
}

export function layOutEffect(plan: EffectPlan): CpuLayout {
  const emitters = plan.emitters.map((emitter) => layOutEmitter(emitter, plan.emitters));
  const kernels = emitters.flatMap(({ kernels, childWatches, legWatch, eventWatch }) => [
    ...Object.values(kernels),
    ...[...childWatches, legWatch, eventWatch].map((watch) => watch?.kernel),
  ]);
  return { plan, emitters, kernels: kernels.filter(Boolean) };
}

export class CpuSimulation implements Simulation {
  readonly backends: readonly BackendName[];
  onDispose: (() => void) | undefined;
  heap: Heap;
  pools: readonly Pool[];
  /** For each emitter that is the root of one. */
  families: readonly (FamilyRunner | undefined)[];
  private writers: readonly (SpriteWriter | undefined)[];
  private readonly rowBytes: number;
  private readonly spanBytes: number;
  private readonly freeRows: number[] = [];
  /** The first `stepping` have steps queued. */
  private readonly queued: (CpuSlot | undefined)[] = [];
  private stepping = 0;

  constructor(
    { plan, emitters, kernels }: CpuLayout,
    machine: Machine,
    textures: ReadonlyMap<string, Pixels>,
  ) {
    const compiled = new Map(kernels.map((kernel, i) => [kernel, machine.kernels[i]]));
    const link = (plans: EmitterKernels<KernelPlan>): EmitterKernels<Kernel> =>
      Object.fromEntries(
        Object.entries(plans).map(([name, kernel]) => [name, compiled.get(kernel)]),
      ) as never;
    const heap = (this.heap = machine.heap);
    this.backends = emitters.map(() => machine.name);
    const rowWords = ROW.params + plan.paramWords;
    this.rowBytes = (rowWords + (plan.emitters.some(({ travel }) => travel) ? TRAVEL.words : 0)) * 4;
    this.spanBytes = (SPAN.params + plan.paramWords) * 4;
    this.pools = emitters.map((layout) => new Pool(layout, link(layout.kernels), heap, this.spanBytes / 4));
    const watchOf = (watch: WatchPlan): Watch => new Watch(watch, compiled.get(watch.kernel) as Kernel, heap);
    const relativeOf = (emitter: number): Relative => {
      const pool = this.pools[emitter];
      const { plan: own, legWatch, eventWatch } = pool.layout;
      const parents = own.lineage && this.pools[own.lineage.parent];
      const due = parents?.layout.childWatches[parents.layout.plan.children.indexOf(emitter)];
      const nursery =
        own.lineage && parents && due && new Nursery(own.lineage, watchOf(due), parents, pool, heap);
      const events = own.events && eventWatch && new EventReader(watchOf(eventWatch), own.events.types);
      return { emitter, pool, nursery, legs: legWatch && new LegReader(watchOf(legWatch)), events };
    };
    this.families = plan.emitters.map((emitter, root) =>
      headsFamily(emitter)
        ? new FamilyRunner(familyOf(plan, root).map(relativeOf), heap, rowWords)
        : undefined,
    );
    this.writers = this.pools.map((pool) => {
      const { draw } = pool.layout.plan;
      return draw && new SpriteWriter(pool, heap, draw, textures.get(draw.texture) as Pixels);
    });
  }

  createSlot(instance: Posture): Slot {
    return new CpuSlot(this, instance);
  }

  /** An instance's row, followed by a span for each emitter. */
  takeRow(): number {
    return this.freeRows.pop() ?? this.heap.require(this.steadySpanOf(0, this.pools.length));
  }

  steadySpanOf(row: number, emitter: number): number {
    return row + this.rowBytes + emitter * this.spanBytes;
  }

  freeRow(row: number): void {
    this.freeRows.push(row);
  }

  queueSteps(slot: CpuSlot): void {
    this.queued[this.stepping++] = slot;
  }

  flush(): void {
    for (let i = 0; i < this.pools.length; i++) this.pools[i].flush();
    for (let i = 0; i < this.stepping; i++) {
      this.queued[i]?.runSteps();
      this.queued[i] = undefined;
    }
    this.stepping = 0;
    for (let i = 0; i < this.pools.length; i++) this.pools[i].runSteps();
  }

  collectSprites(slots: readonly Slot[], batches: SpriteBatch[], at: number): number {
    this.flush();
    let address = this.heap.top;
    for (let emitter = 0; emitter < this.writers.length; emitter++) {
      const writer = this.writers[emitter];
      if (!writer) continue;
      address = writer.begin(address);
      const batch = writer.write(slots as readonly CpuSlot[], emitter);
      if (batch) batches[at++] = batch;
    }
    return at;
  }

  /** Lets go of the memory, which the handles that the host still holds would otherwise keep. */
  dispose(): void {
    this.pools = this.families = this.writers = [];
    this.heap.dispose();
    this.heap = new Heap({ view: () => new Int32Array(), growTo() {} }, 0);
    this.onDispose?.();
  }
}
