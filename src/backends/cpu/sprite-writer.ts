import type { DrawPlan } from '../../compile/plan.js';
import type { Pixels, SpriteBatch } from '../../runtime/sprites.js';
import type { Heap } from './heap.js';
import { IndexOrder } from './index-order.js';
import type { Kernel } from './kernel.js';
import type { Chain } from './pages.js';
import type { Pool } from './pool.js';

/** A packing store always writes a whole group, so each column needs one to spare. */
const SPARE_LANES = 4;

/** Writes the sprites of one visible emitter into columns above the heap's blocks. */
export class SpriteWriter {
  private batch: SpriteBatch | undefined;
  private readonly order: IndexOrder | undefined;
  private count = 0;
  private address = 0;
  private lanes = 0;
  /** The heap's view when the batch was made. It changes when the memory grows. */
  private memory: Float32Array | undefined;

  constructor(
    private readonly pool: Pool,
    private readonly heap: Heap,
    private readonly draw: DrawPlan,
    private readonly texture: Pixels,
  ) {
    this.order = pool.layout.plan.lineage && new IndexOrder();
    heap.require(0, this.bytesFor(SPARE_LANES));
  }

  /** Starts a batch at `address`, and gives the address after it. */
  begin(address: number): number {
    const lanes = this.pool.pages.lanes + SPARE_LANES;
    if (address !== this.address || lanes !== this.lanes || this.memory !== this.heap.floats)
      this.batch = undefined;
    this.address = address;
    this.lanes = lanes;
    this.memory = this.heap.floats;
    this.count = 0;
    return address + this.bytesFor(lanes);
  }

  add(chain: Chain): void {
    if (chain.count === 0) return;
    const sprite = this.pool.kernels.sprite as Kernel;
    const living = sprite(chain.row, chain.first, chain.count, this.address + this.count * 4, this.lanes * 4);
    if (this.order && living > 1) this.sortByIndex(this.order, living);
    this.count += living;
    // Births prompt the usual sweeps, but a burst dies away with none.
    if (living < chain.count - (chain.count >> 2) - 4) this.pool.sweep(chain);
  }

  /** Undefined if nothing is alive. */
  end(): SpriteBatch | undefined {
    if (this.count === 0) return undefined;
    this.batch ??= this.createBatch();
    this.batch.count = this.count;
    return this.batch;
  }

  private sortByIndex(order: IndexOrder, count: number): void {
    const columns = this.pool.layout.spriteColumns;
    const first = (this.address >> 2) + this.count;
    const keys = first + columns.indexOf(columns.outputs.index.value) * this.lanes;
    order.sort(this.heap.integers, first, count, columns.stores.length, this.lanes, keys);
  }

  private bytesFor(lanes: number): number {
    return this.pool.layout.spriteColumns.stores.length * lanes * 4;
  }

  private createBatch(): SpriteBatch {
    const { plan, spriteColumns } = this.pool.layout;
    const column = (name: string): Float32Array =>
      spriteColumns.view(name, this.heap.buffer, this.address, this.lanes) as Float32Array;
    const { buffer, byteOffset, byteLength } = column('color');
    return {
      ...this.draw,
      emitter: plan.name,
      texture: this.texture,
      count: 0,
      x: column('position0'),
      y: column('position1'),
      z: column('position2'),
      width: column('size0'),
      height: column('size1'),
      rotation: column('rotation'),
      color: new Uint8Array(buffer, byteOffset, byteLength),
    };
  }
}
