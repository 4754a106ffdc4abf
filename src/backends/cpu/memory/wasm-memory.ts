// A browser reserves gigabytes of address space for each WebAssembly memory, so a page gets only about 125.
// The first effects have one each. Later ones get a region of a shared memory, and kernels that cannot leave it.
import type { Growable } from './heap.js';
import { GUARD_BYTES } from '../../../codegen/wasm/encoding.js';

const WASM_PAGE = 65536;
/** Leaves about as many for the shared memories and for the page's other WebAssembly. */
export const MOST_OWN_MEMORIES = 64;
const SMALLEST_REGION = 2 ** 17;
/** The system commits only the pages that are written, so an unused region costs nothing. */
const SLAB_BYTES = 2 ** 25;

/** What a module imports. A confined kernel turns each address into `base + (address & mask)`. */
export interface Placement {
  readonly memory: WebAssembly.Memory;
  readonly base: number;
  readonly mask: number;
}

export interface EffectMemory extends Growable {
  readonly isShared: boolean;
  readonly placement: Placement;
  /** Called before the contents move to another place. If it throws, they stay. */
  onMove?: (placement: Placement) => void;
  /** An empty one of the same kind. Throws a `RangeError` if there is none to be had. */
  renew(): EffectMemory;
  dispose(): void;
}

/** Gives back what an effect held, if the host drops it with no `dispose`. */
const abandoned = new FinalizationRegistry<() => void>((release) => release());

let ownMemories = 0;
const releaseOwnMemory = (): void => void ownMemories--;

class OwnMemory implements EffectMemory {
  readonly isShared = false;
  readonly placement = { memory: new WebAssembly.Memory({ initial: 1 }), base: 0, mask: -1 };

  constructor() {
    ownMemories++;
    abandoned.register(this, releaseOwnMemory, this);
  }

  renew(): EffectMemory {
    return new OwnMemory();
  }

  view(): Int32Array {
    return new Int32Array(this.placement.memory.buffer);
  }

  growTo(bytes: number): void {
    const { memory } = this.placement;
    memory.grow(Math.max(0, Math.ceil((bytes - memory.buffer.byteLength) / WASM_PAGE)));
  }

  dispose(): void {
    if (abandoned.unregister(this)) releaseOwnMemory();
  }
}

const slabs = new Set<Slab>();

/** A memory of equal regions, each followed by a guard. It never grows, which would detach every effect's views. */
class Slab {
  private readonly memory: WebAssembly.Memory;
  private readonly capacity: number;
  /** How many regions have ever been used, and the bases of those that are free again. */
  private touched = 0;
  private readonly free: number[] = [];

  constructor(readonly regionBytes: number) {
    this.capacity = Math.ceil(SLAB_BYTES / regionBytes);
    this.memory = new WebAssembly.Memory({ initial: (this.capacity * this.stride) / WASM_PAGE });
    slabs.add(this);
  }

  get hasRoom(): boolean {
    return this.free.length > 0 || this.touched < this.capacity;
  }

  private get stride(): number {
    return this.regionBytes + GUARD_BYTES;
  }

  take(): Region {
    const { memory, stride } = this;
    const used = this.free.pop();
    if (used !== undefined) new Uint8Array(memory.buffer, used, stride).fill(0);
    const base = used ?? this.touched++ * stride;
    return { memory, base, mask: this.regionBytes - 1, release: () => this.release(base) };
  }

  private release(base: number): void {
    if (this.free.push(base) === this.touched) slabs.delete(this);
  }
}

interface Region extends Placement {
  readonly release: () => void;
}

function takeRegion(bytes: number): Region {
  const size = Math.max(SMALLEST_REGION, 2 ** Math.ceil(Math.log2(bytes)));
  return ([...slabs].find((slab) => slab.regionBytes === size && slab.hasRoom) ?? new Slab(size)).take();
}

const viewOf = ({ memory, base, mask }: Placement): Int32Array =>
  new Int32Array(memory.buffer, base, (mask + 1) / 4);

/** Grows by moving to a larger region. */
class SharedMemory implements EffectMemory {
  readonly isShared = true;
  placement = takeRegion(SMALLEST_REGION);
  onMove: ((placement: Placement) => void) | undefined;

  constructor() {
    abandoned.register(this, this.placement.release, this);
  }

  renew(): EffectMemory {
    return new SharedMemory();
  }

  view(): Int32Array {
    return viewOf(this.placement);
  }

  growTo(bytes: number): void {
    if (bytes <= this.placement.mask + 1) return;
    const larger = takeRegion(bytes);
    try {
      this.onMove?.(larger);
    } catch (error) {
      larger.release();
      throw error;
    }
    viewOf(larger).set(this.view());
    this.dispose();
    this.placement = larger;
    abandoned.register(this, larger.release, this);
  }

  dispose(): void {
    if (abandoned.unregister(this)) this.placement.release();
  }
}

/** Undefined where WebAssembly is absent, or the page has used up its memories. */
export function claimMemory(): EffectMemory | undefined {
  if (typeof WebAssembly === 'undefined') return undefined;
  for (const Kind of ownMemories < MOST_OWN_MEMORIES ? [OwnMemory, SharedMemory] : [SharedMemory]) {
    try {
      return new Kind();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return undefined;
}
