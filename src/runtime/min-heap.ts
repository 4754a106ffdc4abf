/** Entries in order of key, and of value where keys are equal. */
export class MinHeap {
  private readonly keys: number[] = [];
  private readonly values: number[] = [];
  size = 0;

  get leastKey(): number {
    return this.size ? this.keys[0] : Infinity;
  }

  get leastValue(): number {
    return this.values[0];
  }

  push(key: number, value = 0): void {
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && !this.precedes(parent, key, value); parent = (at - 1) >> 1) {
      this.put(at, this.keys[parent], this.values[parent]);
      at = parent;
    }
    this.put(at, key, value);
  }

  pop(): void {
    const size = --this.size;
    const key = this.keys[size];
    const value = this.values[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && this.precedes(child + 1, this.keys[child], this.values[child])) child++;
      if (!this.precedes(child, key, value)) break;
      this.put(at, this.keys[child], this.values[child]);
      at = child;
    }
    this.put(at, key, value);
  }

  private precedes(at: number, key: number, value: number): boolean {
    return this.keys[at] < key || (this.keys[at] === key && this.values[at] <= value);
  }

  private put(at: number, key: number, value: number): void {
    this.keys[at] = key;
    this.values[at] = value;
  }
}
