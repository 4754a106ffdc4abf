import type { PlacedTable } from '../../plan/bound-tables.js';
import { GROUP_BYTES, PAGE_LANES, TABLES } from '../memory-layout.js';
import { get, i32, set, v128, type Code } from './encoding.js';
import { GATHERED } from './locals.js';

const MASKS = 16;
const LANE_OFFSETS = TABLES + MASKS * GROUP_BYTES;
/** A word for each group of a page. */
export const GROUP_LIST = LANE_OFFSETS + GROUP_BYTES;
const DATA = GROUP_LIST + PAGE_LANES;

/** The byte order that moves the lanes named by the four `bits` to the front. */
export function packingOrder(bits: Code): Code {
  return v128.load(i32.shl(bits, i32.constant(4)), TABLES);
}

export function writeTable(memory: Float32Array, { start, words }: PlacedTable): void {
  memory.set(words, DATA / 4 + start);
}

/** What kernels look up, and the room that they work in. */
export class Tables {
  end: number;
  private isWritten = false;
  private readonly constants = new Map<number, number>();
  private readonly stashes: number[] = [];

  /** The words of the data and of the bound tables. */
  private readonly length: number;

  constructor(
    private readonly data: readonly number[],
    private readonly bound: readonly PlacedTable[] = [],
  ) {
    const last = bound.at(-1);
    this.length = last ? last.start + last.words.length : data.length;
    this.end = DATA + Math.ceil(this.length / 4) * GROUP_BYTES;
  }

  constant(bits: number): Code {
    // A kernel that is printed late finds no room left, and holds its constants itself.
    if (this.isWritten) return v128.constant(bits);
    if (!this.constants.has(bits)) this.constants.set(bits, this.reserve(GROUP_BYTES));
    return v128.load(i32.constant(0), this.constants.get(bits));
  }

  /** The address of a column that holds one value of a page, from one slice of a kernel to another. */
  stash(index: number): number {
    return (this.stashes[index] ??= this.reserve(PAGE_LANES * 4));
  }

  /** The bytes from the first lane of a group to each lane. */
  laneOffsets(): Code {
    return v128.load(i32.constant(0), LANE_OFFSETS);
  }

  /** The effect's data at four places, which are held to its end. */
  gather(places: Code): Code {
    const within = v128.minIntegers(places, this.constant(Math.max(0, this.length - 1)));
    const address = (lane: number): Code => v128.lane(get(GATHERED), lane);
    return [
      set(GATHERED, v128.shiftLeft(within, 2)),
      [1, 2, 3].reduce(
        (lanes, lane) => v128.loadLane(address(lane), DATA, lanes, lane),
        v128.loadFirstLane(address(0), DATA),
      ),
    ];
  }

  writeTo(words: Int32Array): void {
    this.isWritten = true;
    const floats = new Float32Array(words.buffer, words.byteOffset, words.length);
    floats.set(this.data, DATA / 4);
    for (const table of this.bound) writeTable(floats, table);
    words.set([0, 4, 8, 12], LANE_OFFSETS / 4);
    for (let bits = 0; bits < MASKS; bits++) {
      const lanes = [0, 1, 2, 3].filter((lane) => bits & (1 << lane));
      words.set(
        lanes.map((lane) => 0x03020100 + lane * 0x04040404),
        (TABLES + bits * GROUP_BYTES) / 4,
      );
    }
    for (const [bits, address] of this.constants) words.fill(bits, address / 4, address / 4 + 4);
  }

  reserve(bytes: number): number {
    return (this.end += bytes) - bytes;
  }
}
