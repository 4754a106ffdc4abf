const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;
/** Up to here an insertion sort beats clearing the radix sort's table. */
const FEW = 48;

/** Puts a run of sprites in `index` order. Children are born in the order of their parents' events, not of their indices. */
export class IndexOrder {
  private order = new Uint32Array();
  private spare = new Uint32Array();
  private readonly starts = new Uint32Array(DIGITS);

  /** Sorts `count` lanes from the word `first` on, in `columns` columns `stride` words apart, by the column at `keys`. */
  sort(
    memory: Int32Array,
    first: number,
    count: number,
    columns: number,
    stride: number,
    keys: number,
  ): void {
    // Indices wrap, so they are measured from the least, as seen from any one of them.
    const origin = memory[keys];
    let least = 0;
    let most = 0;
    let isSorted = true;
    for (let i = 1; i < count; i++) {
      const key = (memory[keys + i] - origin) | 0;
      if (key >= most) most = key;
      else isSorted = false;
      if (key < least) least = key;
    }
    if (isSorted) return;
    if (this.order.length < count)
      [this.order, this.spare] = [new Uint32Array(2 * count), new Uint32Array(2 * count)];
    const base = (origin + least) | 0;
    if (count <= FEW) this.insert(memory, keys, count, base);
    else this.distribute(memory, keys, count, base, most - least);

    const { order, spare } = this;
    for (let column = 0, at = first; column < columns; column++, at += stride) {
      if (at === keys) continue;
      for (let i = 0; i < count; i++) spare[i] = memory[at + order[i]];
      for (let i = 0; i < count; i++) memory[at + i] = spare[i];
    }
  }

  private insert(memory: Int32Array, keys: number, count: number, base: number): void {
    const { order } = this;
    for (let i = 0; i < count; i++) {
      const key = (memory[keys + i] - base) >>> 0;
      let at = i;
      for (; at > 0 && (memory[keys + order[at - 1]] - base) >>> 0 > key; at--) order[at] = order[at - 1];
      order[at] = i;
    }
  }

  private distribute(memory: Int32Array, keys: number, count: number, base: number, range: number): void {
    const { starts } = this;
    for (let i = 0; i < count; i++) this.order[i] = i;
    for (let shift = 0; shift < 32 && range >>> shift > 0; shift += DIGIT_BITS) {
      const { order, spare } = this;
      starts.fill(0);
      for (let i = 0; i < count; i++) starts[((memory[keys + i] - base) >>> shift) & (DIGITS - 1)]++;
      for (let digit = 0, sum = 0; digit < DIGITS; digit++) {
        const size = starts[digit];
        starts[digit] = sum;
        sum += size;
      }
      for (let i = 0; i < count; i++)
        spare[starts[((memory[keys + order[i]] - base) >>> shift) & (DIGITS - 1)]++] = order[i];
      this.order = spare;
      this.spare = order;
    }
  }
}
