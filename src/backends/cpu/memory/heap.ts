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

  constructor(
    private readonly memory: Growable,
    reserved: number,
  ) {
    this.top = align(reserved);
    this.refreshViews();
  }

  dispose(): void {
    this.memory.dispose?.();
  }

  /** Also sets `scratch` more bytes aside above the blocks. Gives 0 if memory has run out. */
  allocate(bytes: number, scratch = 0): number {
    const address = this.top;
    const needed = address + align(bytes) + this.scratch + scratch;
    if (needed > this.floats.byteLength && !this.grow(needed)) return 0;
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

  private grow(needed: number): boolean {
    if (needed > LARGEST) return false;
    try {
      this.memory.growTo(Math.min(LARGEST, needed + (needed >> 6)));
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
    this.refreshViews();
    return true;
  }

  private refreshViews(): void {
    const { buffer, byteOffset, length } = (this.integers = this.memory.view());
    this.floats = new Float32Array(buffer, byteOffset, length);
  }
}

function align(bytes: number): number {
  return Math.ceil(bytes / 16) * 16;
}
