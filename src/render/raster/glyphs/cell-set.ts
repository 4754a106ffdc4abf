/** A set of cells anywhere on the grid that makes no garbage from frame to frame: open addressing. */
export class CellSet {
  /** Three numbers a slot: 1 if it is taken, x and y. */
  private slots = new Int32Array(0);
  private bits = 0;

  /** Empties the set, and makes room for `count` cells. */
  reset(count: number): void {
    this.bits = 33 - Math.clz32(count);
    const length = 3 * 2 ** this.bits;
    if (length > this.slots.length) this.slots = new Int32Array(length);
    else this.slots.fill(0, 0, length);
  }

  /** False if the cell was there already. */
  add(x: number, y: number): boolean {
    const { slots, bits } = this;
    let slot = (Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca6b)) >>> (32 - bits);
    for (; slots[slot * 3]; slot = (slot + 1) & ((1 << bits) - 1)) {
      if (slots[slot * 3 + 1] === x && slots[slot * 3 + 2] === y) return false;
    }
    slots[slot * 3] = 1;
    slots[slot * 3 + 1] = x;
    slots[slot * 3 + 2] = y;
    return true;
  }
}
