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
import { lostError, type Channel, type Device, type Drawing, type Pass, type Resource } from './device.js';
import type { Member, Pool } from './pool.js';
import { copyRing } from './ring-copy.js';
import type { Ring } from './ring.js';
import { drawSource } from '../../codegen/shaders/sprites.js';
import { GpuInstanceStorage } from './instance-storage.js';
import { Table } from './table.js';
import { textureUploader } from './textures.js';

/** Finished instances whose slots are kept, since the counts of their children lie there and nowhere else. */
const KEPT_FINISHED = 32;

type Counter = Pick<LiveCounter, 'request' | 'dispose'>;

/** One effect on a GPU. */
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
  /** In drawing order. */
  readonly storages: GpuInstanceStorage[] = [];
  /** Counts the changes that the GPU has heard of. */
  revision = 0;
  /** Freed with the effect, or when the device is lost. */
  readonly resources: Resource[] = [];
  private readonly finished = new Set<GpuInstanceStorage>();
  private readonly table: Table;
  private readonly looks = new Map<Member, Pick<Drawing, 'program' | 'textures'>>();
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
    this.table = new Table(plan.data);
    this.poolNumbers = plan.emitters.map((_, i) =>
      pools.findIndex(({ members }) => members.some(({ emitter }) => emitter === i)),
    );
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
    for (const storage of this.storages) storage.emptyRings();
    this.channel = device.createChannel();
  }

  createStorage(instance: InstanceUniforms): InstanceStorage {
    return new GpuInstanceStorage(this, instance, this.serials++);
  }

  touch(storage: GpuInstanceStorage): void {
    this.isStale = true;
    if (this.finished.size) this.finished.delete(storage);
    if (storage.isListed) return;
    storage.isListed = true;
    const at = this.storages.findLastIndex(({ serial }) => serial < storage.serial) + 1;
    this.storages.splice(at, 0, storage);
    this.pools.forEach(({ rings }, i) => rings.splice(at, 0, storage.rings[i]));
  }

  retire(storage: GpuInstanceStorage): void {
    if (!this.pools.some(({ isFamily }) => isFamily)) return this.unlist(storage);
    const [oldest] = this.finished.add(storage);
    if (this.finished.size > KEPT_FINISHED) this.unlist(oldest);
  }

  unlist(storage: GpuInstanceStorage): void {
    if (!storage.isListed) return;
    storage.isListed = false;
    storage.emptyRings();
    this.finished.delete(storage);
    const at = this.storages.indexOf(storage);
    this.storages.splice(at, 1);
    for (const pool of this.pools) {
      pool.rings.splice(at, 1);
      if (pool.rings.length === 0) pool.freeStores();
    }
  }

  /** Has the next `flush` list only the instances that a camera sees. */
  cull(): void {
    for (let i = 0; i < this.storages.length; i++) {
      const { instance, rings } = this.storages[i];
      const { isSeen } = instance;
      if (!rings.length || rings[0].isSeen === isSeen) continue;
      for (const ring of rings) ring.isSeen = isSeen;
      this.isStale = true;
    }
  }

  flush(): void {
    try {
      if (this.isStale) this.submit();
    } catch (error) {
      // The device is out of memory. The particles go, so that later births start afresh.
      this.freeStores();
      throw error;
    }
  }

  private submit(): void {
    const { device, channel, table, storages, pools } = this;
    // What is queued while there is no device is dropped: every instance seeks once there is one again.
    if (!channel || device.isLost) return storages.forEach((storage) => storage.emptyRings());
    for (const storage of storages) storage.retireDead();
    for (const pool of pools) pool.makeRoom(device, channel, table);
    table.restart();
    for (const storage of storages) {
      const uniforms = table.addWords(storage.instance.uniforms, UNIFORMS.firstFloat);
      for (const ring of storage.rings) {
        ring.uniforms = uniforms;
        ring.usesSharedParams = storage.instance.usesSharedParams;
        if (ring.rounds) ring.settledUntil = storage.time;
      }
    }
    const passes: Pass[] = [];
    for (const pool of pools) pool.plan(table, passes, device.stepsIntoCopy);
    if (pools.some(({ used }) => used > 0)) channel.submit(table, passes);
    this.isStale = false;
    this.revision++;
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
    this.flush();
    const { device, channel, readingKernels } = this;
    if (device.isLost || (ring.capacity && !channel)) throw lostError(device);
    const member = pool.members.find((candidate) => candidate.emitter === emitter) as Member;
    const copy = channel && copyRing(device, channel, this.table, member, ring, uniforms);
    if (!copy) return { particles: [], born: 0, dropped: 0, nonFinite: 0 };
    // The copy has added to the table, which the next frame must not go on from.
    this.isStale = true;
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
    return this.storages
      .find((storage) => storage.instance.usesSharedParams && !storage.isReleased)
      ?.instance.uniforms.subarray(UNIFORMS.params);
  }

  /** What there is to draw of an emitter that runs on the GPU, as of the last `flush`. */
  drawingOf(emitter: number): Drawing | undefined {
    const member = this.memberOf(emitter);
    const look = member && this.looks.get(member);
    const { channel } = this;
    return look && channel && member.inUse?.items
      ? { ...look, channel, list: member.inUse, store: member.store }
      : undefined;
  }

  bytesOf(emitter: number): number {
    const store = this.memberOf(emitter)?.store;
    if (!store) return 0;
    const { layers, movingLayers } = store.shape;
    return 16 * store.slots * (layers + (this.device.stepsIntoCopy ? movingLayers : 0));
  }

  collectSprites(_storages: readonly InstanceStorage[], _batches: SpriteBatch[], at: number): number {
    return at;
  }

  dispose(): void {
    for (const storage of [...this.storages]) this.unlist(storage);
    this.isDisposed = true;
    this.freeIfDisposed();
  }

  private memberOf(emitter: number): Member | undefined {
    return this.pools[this.poolNumbers[emitter]]?.members.find((member) => member.emitter === emitter);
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
    for (const pool of this.pools) pool.freeStores();
  }

  private freeResources(): void {
    for (const resource of [...this.resources.splice(0), ...this.readingKernels.values()]) resource.dispose();
    this.readingKernels = new Map();
    this.freeStores();
    this.channel?.dispose();
    this.counter?.dispose();
    this.channel = this.counter = undefined;
    this.looks.clear();
  }
}
