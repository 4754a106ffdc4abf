import { meshOf } from '../../plan/models.js';
import { UNIFORMS, SPAN, TRAVEL } from '../../plan/layout.js';
import { familyOf, headsFamily, type EffectPlan } from '../../plan/plan.js';
import type { BackendName, InstanceUniforms, Simulation, InstanceStorage } from '../../runtime/backend.js';
import type { Pixels, SpriteBatch } from '../../render/batches.js';
import { layOutEmitter, type EmitterKernels, type EmitterLayout } from './kernels/emitter-kernels.js';
import { EventReader } from './children/event-reader.js';
import { FamilyRunner, type FamilyMember } from './children/family-runner.js';
import { align, Heap } from './memory/heap.js';
import { hasSurplus, SurplusTimer, TRIM_AFTER } from './memory/surplus-timer.js';
import type { KernelPlan } from '../../codegen/kernel.js';
import { PathReader } from './children/path-reader.js';
import { ChildSpawner } from './children/child-spawner.js';
import { Pool } from './pool.js';
import { CpuInstanceStorage, type SharedStorage } from './instance-storage.js';
import { SpriteWriter } from './output/sprite-writer.js';
import { EventScanner, type ScanLayout } from './children/event-scanner.js';
import type { Kernel, Machine } from './kernels/machine.js';
import type { PlacedTable } from '../../plan/bound-tables.js';
import type { Replay } from '../../runtime/sleep/replay.js';
import type { Linker } from './links/linker.js';
import { CatchUp } from './waking/catch-up.js';

export interface CpuLayout {
  readonly plan: EffectPlan;
  readonly emitters: readonly EmitterLayout[];
  /** All that a machine has to be able to run. */
  readonly kernels: readonly KernelPlan[];
}

export function layOutEffect(plan: EffectPlan): CpuLayout {
  const emitters = plan.emitters.map((emitter) => layOutEmitter(emitter, plan.emitters));
  const kernels = emitters.flatMap(({ kernels, childScans, pathScan, eventScan }) => [
    ...Object.values(kernels),
    ...[...childScans, pathScan, eventScan].map((scanner) => scanner?.kernel),
  ]);
  return { plan, emitters, kernels: kernels.filter(Boolean) };
}

export class CpuSimulation implements Simulation, SharedStorage {
  readonly backends: readonly BackendName[];
  onDispose: (() => void) | undefined;
  heap!: Heap;
  pools!: readonly Pool[];
  /** For each emitter that is the root of one. */
  families!: readonly (FamilyRunner | undefined)[];
  /** For each emitter that draws links. Without them, it gives only its dots. */
  linkers?: readonly (Linker | undefined)[];
  private writers!: readonly (SpriteWriter | undefined)[];
  /** The emitters, in drawing order. */
  private readonly drawn: readonly number[];
  private readonly uniformBytes: number;
  private readonly spanBytes: number;
  private readonly freeAddresses: number[] = [];
  /** The first `stepping` have steps queued. */
  private readonly queued: (CpuInstanceStorage | undefined)[] = [];
  private stepping = 0;
  private machine: Machine | undefined;
  private catchingUp: CatchUp | undefined;
  /** Those that have uniforms in the heap. */
  private readonly storages = new Set<CpuInstanceStorage>();
  private readonly surplusTimer = new SurplusTimer();
  private idleTimeout: ReturnType<typeof setTimeout> | undefined;
  /** The list that was last filled, if it got batches of this effect. They would keep an old heap alive. */
  private batches: SpriteBatch[] | undefined;
  /** Seconds since drawing or `sweepAll` last removed the dead. */
  private unsweptFor = 0.5;

  constructor(
    private readonly layout: CpuLayout,
    machine: Machine,
    private readonly textures: ReadonlyMap<string, Pixels>,
  ) {
    const { plan } = layout;
    this.backends = plan.emitters.map(() => machine.name);
    this.uniformBytes =
      (UNIFORMS.params + plan.paramWords + (plan.emitters.some(({ travel }) => travel) ? TRAVEL.words : 0)) *
      4;
    this.spanBytes = (SPAN.params + plan.paramWords) * 4;
    this.drawn = plan.order.flatMap((member) => (member.cells ? [] : member.emitter));
    this.buildOn(machine);
  }

  /** Makes all that has a place in a machine's heap. */
  private buildOn(machine: Machine): void {
    const { textures } = this;
    const { plan, emitters, kernels } = this.layout;
    this.machine = machine;
    this.catchingUp = undefined;
    const compiled = new Map(kernels.map((kernel, i) => [kernel, machine.kernels[i]]));
    const link = (plans: EmitterKernels<KernelPlan>): EmitterKernels<Kernel> =>
      Object.fromEntries(
        Object.entries(plans).map(([name, kernel]) => [name, compiled.get(kernel)]),
      ) as never;
    const heap = (this.heap = machine.heap);
    const uniformWords = UNIFORMS.params + plan.paramWords;
    this.pools = emitters.map((layout) => new Pool(layout, link(layout.kernels), heap, this.spanBytes / 4));
    const scannerOf = (scanner: ScanLayout): EventScanner =>
      new EventScanner(scanner, compiled.get(scanner.kernel) as Kernel, heap);
    const memberOf = (emitter: number): FamilyMember => {
      const pool = this.pools[emitter];
      const { plan: own, pathScan, eventScan } = pool.layout;
      const parents = own.subEmitter && this.pools[own.subEmitter.parent];
      const due = parents?.layout.childScans[parents.layout.plan.children.indexOf(emitter)];
      const spawner =
        own.subEmitter &&
        parents &&
        due &&
        new ChildSpawner(own.subEmitter, scannerOf(due), parents, pool, heap);
      const events = own.events && eventScan && new EventReader(scannerOf(eventScan), own.events.types);
      return { emitter, pool, spawner, paths: pathScan && new PathReader(scannerOf(pathScan)), events };
    };
    this.families = plan.emitters.map((emitter, root) =>
      headsFamily(emitter)
        ? new FamilyRunner(familyOf(plan, root).map(memberOf), heap, uniformWords)
        : undefined,
    );
    const { interleaved } = plan;
    this.writers = this.pools.map((pool, emitter) => {
      const { draw } = pool.layout.plan;
      if (!draw) return undefined;
      const { programs } = draw;
      const bound = programs.textures.map(({ name }) => textures.get(name) as Pixels);
      return new SpriteWriter(pool, heap, machine.rank, draw, {
        programs,
        plan: draw,
        emitter,
        textures: bound,
        data: plan.data,
        mesh: meshOf(programs, textures),
        depthGroup: interleaved.includes(emitter) ? interleaved : undefined,
      });
    });
  }

  /** Takes up the `words` of one of the plan's `tables`, which the caller has changed in place. */
  rewrite(table: PlacedTable): void {
    this.machine?.rewrite?.(table);
  }

  createStorage(instance: InstanceUniforms): InstanceStorage {
    return new CpuInstanceStorage(this, instance);
  }

  /** An instance's uniforms, followed by a span for each emitter. */
  takeUniforms(storage: CpuInstanceStorage): number {
    const address = this.freeAddresses.pop() ?? this.heap.require(this.steadySpanOf(0, this.pools.length));
    this.storages.add(storage);
    return address;
  }

  steadySpanOf(uniforms: number, emitter: number): number {
    return uniforms + this.uniformBytes + emitter * this.spanBytes;
  }

  freeUniforms(storage: CpuInstanceStorage, uniforms: number): void {
    this.freeAddresses.push(uniforms);
    this.storages.delete(storage);
    if (this.storages.size > 0 || !hasSurplus(this.heap.size, this.usedBytes)) return;
    // A host need not update a world that is idle.
    clearTimeout(this.idleTimeout);
    this.idleTimeout = setTimeout(() => this.storages.size || this.trim(), TRIM_AFTER * 1000);
    (this.idleTimeout as { unref?(): void }).unref?.();
  }

  queueSteps(storage: CpuInstanceStorage): void {
    this.queued[this.stepping++] = storage;
  }

  flush(): void {
    for (let i = 0; i < this.pools.length; i++) this.pools[i].flush();
    for (let i = 0; i < this.stepping; i++) {
      this.queued[i]?.runSteps();
      this.queued[i] = undefined;
    }
    this.stepping = 0;
    for (let i = 0; i < this.families.length; i++) this.families[i]?.flush();
    for (let i = 0; i < this.pools.length; i++) this.pools[i].runSteps();
  }

  catchUp(replay: Replay): void {
    (this.catchingUp ??= new CatchUp(this, UNIFORMS.params + this.layout.plan.paramWords)).play(replay);
  }

  collectSprites(storages: readonly InstanceStorage[], batches: SpriteBatch[], at: number): number {
    this.flush();
    const first = at;
    this.unsweptFor = 0;
    let address = this.heap.top;
    for (let place = 0; place < this.drawn.length; place++) {
      const emitter = this.drawn[place];
      const writer = this.writers[emitter];
      if (!writer) continue;
      address = writer.begin(address);
      const batch = writer.write(storages as readonly CpuInstanceStorage[], emitter);
      if (batch)
        batches[at++] =
          this.linkers?.[emitter]?.link(batch, storages as readonly CpuInstanceStorage[]) ?? batch;
    }
    this.batches = at > first ? batches : undefined;
    return at;
  }

  endUpdate(dt: number): void {
    const { heap } = this;
    heap.resetGrowth();
    // A burst dies away with no births to prompt a sweep.
    if ((this.unsweptFor += dt) > TRIM_AFTER && hasSurplus(heap.size, 0)) this.sweepAll();
    if (this.surplusTimer.isDue(dt, heap.size, this.usedBytes)) this.trim();
  }

  private get usedBytes(): number {
    let bytes = this.heap.taken - this.freeAddresses.length * align(this.steadySpanOf(0, this.pools.length));
    for (let i = 0; i < this.pools.length; i++) bytes -= this.pools[i].pages.idleBytes;
    return bytes;
  }

  /** Parents are left to their family. Those that have died in their sleep have yet to make their children. */
  private sweepAll(): void {
    this.unsweptFor = 0;
    for (const { chains } of this.storages)
      this.pools.forEach((pool, emitter) => pool.isParent || pool.sweep(chains[emitter]));
  }

  /** Moves what is in use to a new heap, if that gives much back and there is memory for it. */
  private trim(): void {
    const { heap, usedBytes } = this;
    if (!this.machine || !hasSurplus(heap.size, usedBytes)) return;
    this.flush();
    let machine: Machine;
    try {
      machine = this.machine.renew();
    } catch (error) {
      if (error instanceof RangeError) return;
      throw error;
    }
    if (!machine.heap.reserve(usedBytes)) return machine.heap.dispose();
    this.freeAddresses.length = 0;
    this.batches?.splice(0);
    this.buildOn(machine);
    for (const storage of this.storages) storage.moveFrom(heap.integers);
    heap.dispose();
  }

  bytesOf(emitter: number): number {
    return this.pools[emitter].pages.heldBytes;
  }

  /** Lets go of the memory, which the handles that the host still holds would otherwise keep. */
  dispose(): void {
    this.pools = this.families = this.writers = this.linkers = [];
    this.machine = this.catchingUp = undefined;
    clearTimeout(this.idleTimeout);
    this.heap.dispose();
    this.heap = new Heap({ view: () => new Int32Array(), growTo() {} }, 0);
    this.onDispose?.();
  }
}
