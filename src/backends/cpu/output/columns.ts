import type { Heap } from '../memory/heap.js';
import { isConstant, type Operand, type Output } from '../../../plan/program.js';

/** Gives each different output of a packing kernel a column. Constants need none. */
export class Columns {
  readonly stores: Output[] = [];
  private readonly places = new Map<Operand, number>();
  private readonly constants = new Map<string, Float32Array | Uint32Array>();

  constructor(readonly outputs: Readonly<Record<string, Output>>) {
    for (const output of Object.values(outputs)) {
      if (output.type !== 'bool' && !isConstant(output.value) && this.indexOf(output.value) < 0)
        this.places.set(output.value, this.stores.push(output) - 1);
    }
  }

  /** The lanes of one output, where the first column begins at `address`. */
  view(name: string, heap: Heap, address: number, lanes: number): Float32Array | Uint32Array {
    const { type, value } = this.outputs[name];
    const Lanes = type === 'f32' ? Float32Array : Uint32Array;
    const { buffer, byteOffset } = heap.integers;
    if (!isConstant(value))
      return new Lanes(buffer as ArrayBuffer, byteOffset + address + this.indexOf(value) * lanes * 4, lanes);
    const kept = this.constants.get(name);
    if (kept && kept.length >= lanes) return kept;
    // With room to spare, since a pool creeps up to its size a page at a time.
    const column = new Lanes(lanes + (lanes >> 4));
    this.constants.set(name, value === 0 ? column : column.fill(value));
    return column;
  }

  /** One lane of one output, where that lane of the first column lies at `address`. */
  read(name: string, heap: Heap, address: number, stride: number): number {
    const { type, value } = this.outputs[name];
    if (isConstant(value)) return value;
    const word = (address + this.indexOf(value) * stride) >> 2;
    return type === 'f32' ? heap.floats[word] : heap.integers[word] >>> 0;
  }

  indexOf(value: Operand): number {
    return this.places.get(value) ?? -1;
  }
}
