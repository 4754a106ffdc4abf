import type { PlacedTable } from '../../plan/bound-tables.js';

/**
 * A run of slots and what to do with them, as two vec4s of the table. A pass takes a list of them, and numbers
 * its items through all: so a thousand instances are one pass.
 *
 * - `head`: the number of its first item, its count, its first slot, the address of its instance's uniforms.
 * - `tail`: four words whose meaning is the pass's.
 */
export const ENTRY_VEC4S = 2;

export interface List {
  /** In vec4s, as every address in the table is. */
  address: number;
  entries: number;
  items: number;
}

export const emptyList = (): List => ({ address: 0, entries: 0, items: 0 });

/** All that the GPU is told in one upload: instance uniforms, spans and lists. It is written anew each time. */
export class Table {
  integers = new Uint32Array(1024);
  floats = new Float32Array(this.integers.buffer);
  vec4s = 0;
  /** The effect's data and its bound tables lead the table, and need only go up again when it has outgrown its buffer. */
  readonly resident: number;

  constructor(data: readonly number[] = [], tables: readonly PlacedTable[] = []) {
    this.reserve(Math.ceil(data.length / 4));
    this.floats.set(data);
    for (const { start, words } of tables) {
      this.reserve(Math.ceil(words.length / 4));
      this.floats.set(words, start);
    }
    this.resident = this.vec4s;
  }

  restart(): void {
    this.vec4s = this.resident;
  }

  /** Gives the address of `vec4s` new vec4s. */
  reserve(vec4s: number): number {
    const address = this.vec4s;
    this.vec4s += vec4s;
    if (this.vec4s * 4 > this.integers.length) {
      // A power of two, so that an upload may round up to whole rows of a texture.
      const larger = new Uint32Array(2 ** Math.ceil(Math.log2(this.vec4s * 4)));
      larger.set(this.integers);
      this.integers = larger;
      this.floats = new Float32Array(larger.buffer);
    }
    return address;
  }

  /** Adds words that are laid out with the u32 ones first. */
  addWords(words: Float64Array, firstFloat: number): number {
    const address = this.reserve(Math.ceil(words.length / 4));
    const { integers, floats } = this;
    for (let i = 0; i < firstFloat; i++) integers[address * 4 + i] = words[i];
    for (let i = firstFloat; i < words.length; i++) floats[address * 4 + i] = words[i];
    return address;
  }

  /** Nothing but the list's own entries may be added until it is complete. */
  beginList(list = emptyList()): List {
    list.address = this.vec4s;
    list.entries = list.items = 0;
    return list;
  }

  addEntry(list: List, count: number, slot: number, uniforms: number, a = 0, b = 0, c = 0): void {
    const at = this.reserve(ENTRY_VEC4S) * 4;
    const { integers } = this;
    integers[at] = list.items;
    integers[at + 1] = count;
    integers[at + 2] = slot;
    integers[at + 3] = uniforms;
    integers[at + 4] = a;
    integers[at + 5] = b;
    integers[at + 6] = c;
    list.entries++;
    list.items += count;
  }
}
