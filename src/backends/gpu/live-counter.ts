import { UNIFORMS } from '../../plan/layout.js';
import type { Channel, Device, Pass, Readback, Resource, Store } from './device.js';
import type { Member, Pool } from './pool.js';
import { DROPS_RADIX } from '../../codegen/shaders/dropped-children.js';
import { COUNT_BLOCK, countKernel } from '../../codegen/shaders/reading-kernels.js';
import type { GpuInstanceStorage } from './instance-storage.js';
import { Table } from './table.js';

/** The results from `first` up to `end` add up to one emitter's count in one instance. */
interface Share {
  readonly counts: number[];
  readonly drops: number[];
  readonly emitter: number;
  readonly first: number;
  readonly end: number;
}

/**
 * Counts the living and the dropped children of all instances of an effect, without ever waiting for the GPU. It has a table of its
 * own, since a pass that the host has recorded may still need the frame's.
 */
export class LiveCounter {
  private readonly table: Table;
  private readonly channel: Channel;
  private readonly kernels = new Map<Member, Resource>();
  private results: Store | undefined;
  private isBusy = true;
  private isDisposed = false;
  private failure: { error: unknown } | undefined;
  private countedRevision = -1;

  constructor(
    private readonly device: Device,
    private readonly readback: Readback,
    data: readonly number[],
    private readonly pools: readonly Pool[],
    private readonly source: {
      readonly revision: number;
      readonly storages: readonly GpuInstanceStorage[];
      submitFlushed(): void;
    },
  ) {
    this.table = new Table(data);
    this.channel = device.createChannel();
    void this.whileBusy(this.compile().then(() => this.count()));
  }

  /** Starts a count, unless one is under way or nothing has changed since the last. */
  request(): void {
    if (this.failure) throw this.failure.error;
    if (this.isBusy) return;
    this.source.submitFlushed();
    if (this.countedRevision !== this.source.revision) void this.whileBusy(this.count());
  }

  dispose(): void {
    this.isDisposed = true;
    for (const resource of [this.channel, this.results, ...this.kernels.values()]) resource?.dispose();
  }

  private async whileBusy(work: Promise<void>): Promise<void> {
    this.isBusy = true;
    try {
      await work;
    } catch (error) {
      if (!this.device.isLost) this.failure = { error };
    }
    this.isBusy = false;
  }

  private async compile(): Promise<void> {
    const { device } = this;
    const compileMember = async (member: Member): Promise<void> => {
      const kernel = await device.createKernel(countKernel(device.dialect, member.plan));
      if (this.isDisposed) kernel.dispose();
      else this.kernels.set(member, kernel);
    };
    await Promise.all(this.pools.flatMap(({ members }) => members.map(compileMember)));
  }

  private async count(): Promise<void> {
    const { device, table } = this;
    if (this.isDisposed || device.isLost) return;
    this.countedRevision = this.source.revision;
    const { passes, shares, blocks } = this.plan();
    let found: Uint32Array = new Uint32Array();
    if (blocks > 0) {
      if (!this.results || this.results.slots < blocks) {
        this.results?.dispose();
        this.results = device.createStore(2 ** Math.ceil(Math.log2(blocks)), { layers: 1, movingLayers: 0 });
      }
      const other = this.results;
      this.channel.submit(
        table,
        passes.map((pass) => ({ ...pass, other })),
      );
      found = await this.readback.readWithoutStalling(other);
    }
    const floats = new Float32Array(found.buffer);
    for (const { counts, drops, emitter, first, end } of shares) {
      let [living, dropped] = [0, 0];
      for (let at = first * 4; at < end * 4; at += 4) {
        living += found[at];
        dropped += found[at + 1] + floats[at + 2] * DROPS_RADIX;
      }
      counts[emitter] = living;
      // A later reading may have come back first.
      drops[emitter] = Math.max(drops[emitter] ?? 0, dropped);
    }
  }

  private plan(): { passes: Pass[]; shares: Share[]; blocks: number } {
    const { table } = this;
    const mayDrop = this.pools.some(({ isCapped }) => isCapped);
    const storages = this.source.storages.filter(({ isReleased }) => mayDrop || !isReleased);
    table.restart();
    const uniforms = storages.map(({ instance }) => table.addWords(instance.uniforms, UNIFORMS.firstFloat));
    const passes: Pass[] = [];
    const shares: Share[] = [];
    let blocks = 0;
    for (const [pool, { members }] of this.pools.entries()) {
      for (const member of members) {
        const { store, stride, emitter, plan } = member;
        const list = table.beginList();
        for (const [i, { rings, counts, drops, isReleased }] of storages.entries()) {
          const [ring, first] = [rings[pool], blocks];
          const addRuns = (from: number, to: number, isInUse: boolean): void =>
            ring.forEachRun(from, store ? to : from, (slot, count) => {
              const items = Math.ceil((count * stride) / COUNT_BLOCK);
              table.addEntry(list, items, blocks, uniforms[i], slot * stride, count * stride, +isInUse);
              blocks += items;
            });
          const head = isReleased ? ring.written : ring.head;
          if (plan.subEmitter?.isCapped) addRuns(ring.oldest, head, false);
          addRuns(head, ring.written, true);
          shares.push({ counts, drops, emitter, first, end: blocks });
        }
        const kernel = this.kernels.get(member) as Resource;
        if (store && list.items) passes.push({ kernel, list, store, from: 0, to: 0 });
      }
    }
    return { passes, shares, blocks };
  }
}
