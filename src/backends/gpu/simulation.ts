import { meshOf } from '../../plan/models.js';
import { UNIFORMS } from '../../plan/layout.js';
import type { EffectPlan } from '../../plan/plan.js';
import type {
  BackendName,
  InstanceUniforms,
  Simulation,
  InstanceStorage,
  StorageReading,
} from '../../runtime/backend.js';
import type { Pixels, SpriteBatch } from '../../render/batches.js';
import type { LiveCounter } from './live-counter.js';
import { Copier } from './copier.js';
import {
  lostError,
  type Channel,
  type Device,
  type Drawing,
  type DrawProgram,
  type Resource,
  type Store,
} from './device.js';
import { PassList } from './pass-list.js';
import { KEPT_WORDS, TRIM_AFTER, type Member, type Pool } from './pool.js';
import { copyRing } from './ring-copy.js';
import type { Ring } from './ring.js';
import { drawSource } from '../../codegen/shaders/sprites.js';
import { GpuInstanceStorage } from './instance-storage.js';
import { Table } from './table.js';
import { textureUploader } from './textures.js';

/** Finished instances whose slots are kept, since the counts of their children lie there and nowhere else. */
const KEPT_FINISHED = 32;
/** A table of this many vec4s is submitted at the next `flush`. It is a quarter of what every device has room for. */
const FULL_TABLE = 2 ** 20;

const hasCommonParams = ({ instance, isReleased }: GpuInstanceStorage): boolean =>
  instance.usesSharedParams && !isReleased;

type Counter = Pick<LiveCounter, 'request' | 'dispose'>;

/**
 * One effect on a GPU. A `flush` only queues work, with a copy of the uniforms that it needs. All that is queued
 * goes up together, at the end of an update or before a draw or a reading.
 */
export class GpuSimulation implements Simulation {
  backends: readonly BackendName[];
  /** For each emitter, its pool, or -1 if it runs on the CPU. */
  readonly poolNumbers: readonly number[];
  /** The GPU has not yet heard of some change. */
  isStale = false;
  onRestore: (() => void) | undefined;
  onDispose: (() => void) | undefined;
  /** Where the params of `world.set` lie in the scene block. */
  sharedParams: number | undefined;
  /** Those that have slots or births. Each submission puts them in drawing order. */
  readonly storages: GpuInstanceStorage[] = [];
  /** Counts the changes that the GPU has heard of. */
  revision = 0;
  /** Freed with the effect, or when the device is lost. */
  readonly resources: Resource[] = [];
  private readonly finished = new Set<GpuInstanceStorage>();
  table: Table;
  /** The largest table of the last `tableAge` seconds. */
  private tablePeak = 0;
  private tableAge = 0;
  private readonly passes = new PassList();
  private readonly opened: GpuInstanceStorage[] = [];
  private openCount = 0;
  private heldCount = 0;
  /** The pools' lists of rings are not those of `storages`. */
  private isRelisted = false;
  private hasFlushed = false;
  private copier: Copier | undefined;
  private readonly looks = new Map<Member, Pick<Drawing, 'program' | 'textures'>>();
  /** By emitter. */
  readonly members: Member[] = [];
  /** By emitter: the last that `drawingOf` gave. */
  private readonly drawings: Drawing[] = [];
  /** Absent until the shaders are built. */
  private channel: Channel | undefined;
  /** Absent until a count is asked for. */
  private counter: Counter | undefined;
  /** Each is compiled for the first reading of its emitter. */
  private readingKernels = new Map<Member, Resource>();
  /** The readings that are under way. */
  private reads = 0;
  private isDisposed = false;
  protected serials = 0;

  constructor(
    public device: Device,
    private readonly plan: EffectPlan,
    private readonly textures: ReadonlyMap<string, Pixels>,
    readonly pools: readonly Pool[],
  ) {
    this.table = new Table(plan.data, pools[0] && plan.tables);
    this.poolNumbers = plan.emitters.map((_, i) =>
      pools.findIndex(({ members }) => members.some(({ emitter }) => emitter === i)),
    );
    for (const { members } of pools) for (const member of members) this.members[member.emitter] = member;
    this.backends = plan.emitters.map(() => device.name);
  }

  /** Builds every shader and texture, for the first time or after the device was lost. */
  async build(device: Device): Promise<void> {
    this.freeResources();
    this.device = device;
    const keep = async (making: Promise<Resource> | Resource): Promise<Resource> => {
      const resource = await making;
      // It may come after the failure of another has ended the load.
      if (this.isDisposed) resource.dispose();
      else this.resources.push(resource);
      return resource;
    };
    const upload = textureUploader(device, keep);
    const buildLook = async (member: Member): Promise<void> => {
      const { plan: emitter, stride } = member;
      const { draw, sprite, name } = emitter;
      if (!draw || stride === 0) return;
      const bindings = draw.programs.textures;
      const images = bindings.map((binding) => this.textures.get(binding.name) as Pixels);
      const { textures, textureWords } = await upload(bindings, images, draw.frames);
      const source = await drawSource(device.dialect, {
        label: `drawing of ${name}`,
        program: sprite,
        ...draw,
        mesh: meshOf(draw.programs, this.textures),
        textureWords,
        emitter,
        sharedParams: this.sharedParams,
      });
      this.looks.set(member, { program: await keep(device.createDrawProgram(source)), textures });
    };
    // All must have settled before a failure is passed on, or what they make would never be freed.
    const outcomes = await Promise.allSettled(
      this.pools.flatMap((pool) =>
        [pool.compile(device, keep), ...pool.members.map(buildLook)].map((work) =>
          work.catch((error: unknown) => {
            pool.hasFailed = true;
            throw error;
          }),
        ),
      ),
    );
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    this.freeStores();
    this.channel = device.createChannel();
    this.copier = new Copier(device);
  }

  createStorage(instance: InstanceUniforms): InstanceStorage {
    return new GpuInstanceStorage(this, instance, this.serials++);
  }

  hold(storage: GpuInstanceStorage): void {
    this.finished.delete(storage);
    if (!storage.isHeld) this.heldCount++;
    storage.isHeld = true;
  }

  open(storage: GpuInstanceStorage): void {
    this.opened[this.openCount++] = storage;
    storage.isOpen = true;
  }

  list(storage: GpuInstanceStorage): void {
    this.storages.push(storage);
    storage.isListed = this.isRelisted = true;
  }

  retire(storage: GpuInstanceStorage): void {
    if (!storage.isListed || !this.pools.some(({ isFamily }) => isFamily)) return this.letGo(storage);
    const [oldest] = this.finished.add(storage);
    if (this.finished.size > KEPT_FINISHED) this.letGo(oldest);
  }

  letGo(storage: GpuInstanceStorage): void {
    if (!storage.isHeld) return;
    storage.isHeld = false;
    storage.emptyRings();
    this.finished.delete(storage);
    if (--this.heldCount === 0) this.freeStores();
  }

  /** Has the next `submit` list only the instances that a camera sees. */
  cull(): void {
    for (let i = 0; i < this.storages.length; i++) {
      const { instance, rings } = this.storages[i];
      if (rings[0].isSeen !== instance.isSeen) this.isStale = true;
    }
  }

  flush(): void {
    const { opened } = this;
    let isOverdue = false;
    for (let i = 0; i < this.openCount; i++) {
      if (opened[i].seal()) isOverdue = true;
      if (opened[i].isListed) this.isStale = this.hasFlushed = true;
    }
    this.openCount = 0;
    if (isOverdue || this.table.vec4s - this.table.resident > FULL_TABLE) this.send();
  }

  /** Has the GPU hear of every change. */
  submit(): void {
    this.flush();
    if (this.isStale) this.send();
  }

  /** Submits if some `flush` is waiting for that. */
  submitFlushed(): void {
    if (this.hasFlushed) this.submit();
  }

  together(work: () => void): void {
    if (this.device.together) this.device.together(work);
    else work();
  }

  endUpdate(dt: number): void {
    this.submit();
    const { pools, table } = this;
    let isIdle = false;
    for (let i = 0; i < pools.length; i++) if (pools[i].age(dt)) isIdle = true;
    if ((this.tableAge += dt) >= TRIM_AFTER) {
      const words = table.integers.length;
      if (this.channel && words > KEPT_WORDS && (table.resident + this.tablePeak) * 16 < words) {
        this.channel.dispose();
        this.channel = this.device.createChannel();
        this.table = new Table(this.plan.data, pools[0] && this.plan.tables);
        isIdle = true;
      }
      this.tableAge = this.tablePeak = 0;
    }
    if (!isIdle) return;
    const before = this.slots;
    this.send();
    if (this.slots < before) this.trimLooks();
  }

  private get slots(): number {
    return this.pools.reduce((sum, { arena }) => sum + arena.slots, 0);
  }

  private send(): void {
    const { device, channel, copier, table, storages, pools, passes } = this;
    try {
      // What is queued while there is no device is dropped: every instance is restored once there is one again.
      if (!channel || !copier || device.isLost) return this.freeStores();
      this.retireDead();
      for (let i = 0; i < pools.length; i++) pools[i].makeRoom(copier);
      for (let i = 0; i < storages.length; i++) storages[i].prepareDrawing();
      let used = (passes.count = 0);
      for (let i = 0; i < pools.length; i++) {
        used += pools[i].used;
        pools[i].plan(table, passes, device.stepsIntoCopy);
      }
      if (used) channel.submit(table, passes.passes, passes.count);
    } catch (error) {
      // The device is out of memory. The particles go, so that later births start afresh.
      this.freeStores();
      throw error;
    }
    this.tablePeak = Math.max(this.tablePeak, table.vec4s - table.resident);
    table.restart();
    for (let i = 0; i < storages.length; i++) storages[i].uniformsAt = -1;
    this.isStale = this.hasFlushed = false;
    this.revision++;
  }

  /** Unlists the storages that it leaves with nothing. */
  private retireDead(): void {
    const { storages, pools } = this;
    let kept = 0;
    let isInOrder = true;
    for (let i = 0; i < storages.length; i++) {
      const storage = storages[i];
      if (storage.retireDead()) {
        if (kept && storages[kept - 1].serial > storage.serial) isInOrder = false;
        storages[kept++] = storage;
      } else {
        storage.emptyRings();
        storage.isListed = false;
        this.isRelisted = true;
      }
    }
    if (!this.isRelisted) return;
    this.isRelisted = false;
    storages.length = kept;
    // It must not keep finished instances from the garbage collector.
    if (this.opened.length > 2 * kept) this.opened.length = this.openCount;
    if (!isInOrder) storages.sort((a, b) => a.serial - b.serial);
    for (let p = 0; p < pools.length; p++) {
      const { rings } = pools[p];
      for (let i = 0; i < kept; i++) rings[i] = storages[i].rings[p];
      rings.length = kept;
    }
  }

  requestCount(): void {
    if (!this.channel || this.device.isLost) return;
    (this.counter ??= this.fetchCounter()).request();
  }

  /** Copies the records at the call, so the program may update or dispose while the reader is fetched. */
  async read(
    pool: Pool,
    emitter: number,
    ring: Ring,
    { uniforms }: InstanceUniforms,
  ): Promise<StorageReading> {
    this.submit();
    const { device, copier, readingKernels } = this;
    if (device.isLost || (ring.capacity && !copier)) throw lostError(device);
    const member = pool.members.find((candidate) => candidate.emitter === emitter) as Member;
    const copy = copier && copyRing(copier, member, ring, uniforms);
    if (!copy) return { particles: [], born: 0, dropped: 0, nonFinite: 0 };
    this.reads++;
    try {
      const [{ readCopy }, readback] = await Promise.all([import('./reader.js'), device.loadReadback()]);
      return await readCopy(device, readback, this.plan.data, copy, readingKernels);
    } finally {
      copy.store.dispose();
      this.reads--;
      this.freeIfDisposed();
    }
  }

  /** The params of the instances that have none of their own. */
  get paramsInCommon(): Float64Array | undefined {
    return this.storages.find(hasCommonParams)?.instance.uniforms.subarray(UNIFORMS.params);
  }

  /** What there is to draw of an emitter that runs on the GPU, as of the last `submit`. */
  drawingOf(emitter: number): Drawing | undefined {
    const member = this.members[emitter];
    const look = this.looks.get(member);
    const { channel, drawings } = this;
    if (!look || !channel || !member.inUse?.items) return undefined;
    const { inUse: list, store } = member;
    const last = drawings[emitter];
    if (last?.channel === channel && last.list === list && last.store === store) return last;
    return (drawings[emitter] = { ...look, channel, list, store });
  }

  bytesOf(emitter: number): number {
    const member = this.members[emitter];
    return member ? this.bytesIn(member.store) + this.bytesIn(member.scratch) : 0;
  }

  collectSprites(_storages: readonly InstanceStorage[], _batches: SpriteBatch[], at: number): number {
    return at;
  }

  dispose(): void {
    this.freeStores();
    this.isDisposed = true;
    this.freeIfDisposed();
  }

  private bytesIn(store: Store | undefined): number {
    if (!store) return 0;
    const { layers, movingLayers } = store.shape;
    return 16 * store.slots * (layers + (this.device.stepsIntoCopy ? movingLayers : 0));
  }

  /** A reading that is under way still needs its kernel, and what the device shares. */
  private freeIfDisposed(): void {
    if (!this.isDisposed || this.reads) return;
    this.freeResources();
    this.onDispose?.();
  }

  /** Returns a placeholder, which the counter replaces once its code has loaded. */
  private fetchCounter(): Counter {
    const { device, plan, pools } = this;
    const waiting: Counter = { request() {}, dispose() {} };
    Promise.all([import('./live-counter.js'), device.loadReadback()])
      .then(([{ LiveCounter }, readback]) => {
        if (this.counter === waiting && !device.isLost)
          this.counter = new LiveCounter(device, readback, plan.data, pools, this);
      })
      .catch((error: unknown) => {
        waiting.request = () => {
          // The next request fetches it again.
          this.counter = undefined;
          throw error;
        };
      });
    return waiting;
  }

  private freeStores(): void {
    for (const storage of this.storages) storage.emptyRings();
    this.retireDead();
    for (const pool of this.pools) pool.freeStores();
    this.table.restart();
    this.trimLooks();
  }

  private trimLooks(): void {
    for (const { program } of this.looks.values()) (program as DrawProgram).trim?.();
  }

  private freeResources(): void {
    for (const resource of [...this.resources.splice(0), ...this.readingKernels.values()]) resource.dispose();
    this.readingKernels = new Map();
    this.freeStores();
    this.channel?.dispose();
    this.copier?.dispose();
    this.counter?.dispose();
    this.channel = this.copier = this.counter = undefined;
    this.looks.clear();
    this.drawings.length = 0;
  }
}
