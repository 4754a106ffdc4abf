/** Keeps every address a positive 32-bit integer. */
const LARGEST = 2 ** 31 - 2 ** 16;

export interface Growable {
  /** All of it, until it grows. It need not begin where its buffer does. */
  view(): Int32Array;
  /** Makes it at least this large, keeping its contents. Throws a `RangeError` if it cannot. */
  growTo(bytes: number): void;
  dispose?(): void;
}

/**
 * The memory of one effect. Blocks are handed out from the bottom and keep their addresses. The sprite columns lie
 * above them: they are rewritten every frame, so they can give way at no cost.
 */
export class Heap {
  floats!: Float32Array;
  integers!: Int32Array;
  /** Where the blocks end and the sprite columns begin. */
  top: number;
  private scratch = 0;
  /** How often it has grown since `resetGrowth`. */
  private growths = 0;
  /** The least size that it has been refused since then. A refusal is slow. */
  private refused = LARGEST;

  constructor(
    private readonly memory: Growable,
    reserved: number,
  ) {
    this.top = align(reserved);
    this.refreshViews();
  }

  get size(): number {
    return this.floats.byteLength;
  }

  /** The bytes that have been handed out or set aside. */
  get taken(): number {
    return this.top + this.scratch;
  }

  /** Ends an update. Within one, each growth is larger than the last, so that a spike takes few. */
  resetGrowth(): void {
    this.growths = 0;
    this.refused = LARGEST;
  }

  /** Makes room for this many bytes in all, and says whether it could. */
  reserve(bytes: number): boolean {
    if (bytes <= this.size) return true;
    const spare = bytes * Math.min(4 ** this.growths++ / 16, 1);
    return this.growTo(bytes + spare) || this.growTo(bytes + bytes / 64) || this.growTo(bytes);
  }

  dispose(): void {
    this.memory.dispose?.();
  }

  /** Also sets `scratch` more bytes aside above the blocks. Gives 0 if memory has run out. */
  allocate(bytes: number, scratch = 0): number {
    const address = this.top;
    if (!this.reserve(this.taken + align(bytes) + scratch)) return 0;
    this.top += align(bytes);
    this.scratch += scratch;
    return address;
  }

  /** For what an effect cannot do without. */
  require(bytes: number, scratch = 0): number {
    const address = this.allocate(bytes, scratch);
    if (!address) throw new RangeError('the effect has run out of memory');
    return address;
  }

  /** Copies words that are laid out with the u32 ones first. */
  write(address: number, words: Float64Array, firstFloat: number, count = words.length): void {
    const { integers, floats } = this;
    const at = address >> 2;
    for (let i = 0; i < firstFloat; i++) integers[at + i] = words[i];
    for (let i = firstFloat; i < count; i++) floats[at + i] = words[i];
  }

  private growTo(bytes: number): boolean {
    if (bytes >= this.refused) return false;
    try {
      this.memory.growTo(Math.ceil(bytes));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.refused = bytes;
      return false;
    }
    this.refreshViews();
    return true;
  }

  private refreshViews(): void {
    const { buffer, byteOffset, length } = (this.integers = this.memory.view());
    this.floats = new Float32Array(buffer, byteOffset, length);
  }
}

export function align(bytes: number): number {
  return Math.ceil(bytes / 16) * 16;
}
