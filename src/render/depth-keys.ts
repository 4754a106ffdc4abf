/**
 * Sorts numbered things by depth, and those that tie by number. A key is a depth in its high word and a number in its
 * low one, so the native sort needs no comparator.
 */
export class DepthKeys {
  /** The depth of number i goes at `2 * i + 1`, before `sort`. */
  depths = new Float32Array();
  private words = new Uint32Array();
  private keys = new BigUint64Array();

  /** Says whether it had to grow. */
  reserve(count: number): boolean {
    if (count <= this.keys.length) return false;
    this.keys = new BigUint64Array(Math.max(count, this.keys.length * 2));
    this.words = new Uint32Array(this.keys.buffer);
    this.depths = new Float32Array(this.keys.buffer);
    return true;
  }

  /** Least first. */
  sort(count: number): void {
    const { words, depths } = this;
    for (let number = 0, high = 1; number < count; number++, high += 2) {
      words[high - 1] = number;
      // Adding 0 turns -0 into 0, which must tie with it.
      depths[high] += 0;
      // Flip all bits of a negative float and the sign of any other, and floats order as integers.
      words[high] ^= (words[high] >> 31) | 0x80000000;
    }
    this.keys.subarray(0, count).sort();
    for (let high = 1; high < 2 * count; high += 2) words[high] ^= (~words[high] >> 31) | 0x80000000;
  }

  numberAt(rank: number): number {
    return this.words[2 * rank];
  }

  depthAt(rank: number): number {
    return this.depths[2 * rank + 1];
  }

  ties(rank: number, other: number): boolean {
    return this.words[2 * rank + 1] === this.words[2 * other + 1];
  }
}
