import type { SpriteBatch } from '../batches.js';

/** Orders a batch from far to near. Sprites at one depth keep their order, so nothing flickers. */
export class DepthOrder {
  // A key is a depth in its high word and an index in its low one: the native sort needs no comparator.
  private keys = new BigUint64Array(0);
  private words = new Uint32Array(0);
  private depths = new Float32Array(0);

  sort({ count, x, y, z }: SpriteBatch, view: ArrayLike<number>): void {
    if (count > this.keys.length) {
      this.keys = new BigUint64Array(Math.max(count, this.keys.length * 2));
      this.words = new Uint32Array(this.keys.buffer);
      this.depths = new Float32Array(this.keys.buffer);
    }
    const { words, depths } = this;
    for (let i = 0; i < count; i++) {
      const high = i * 2 + 1;
      words[i * 2] = i;
      // Adding 0 turns -0 into 0, which must tie with it.
      depths[high] = view[2] * x[i] + view[6] * y[i] + view[10] * z[i] + 0;
      // Flip all bits of a negative float and the sign of any other, and floats order as integers.
      words[high] ^= (words[high] >> 31) | 0x80000000;
    }
    this.keys.subarray(0, count).sort();
  }

  /** The index of the sprite that is drawn in place `rank`. */
  at(rank: number): number {
    return this.words[rank * 2];
  }
}
