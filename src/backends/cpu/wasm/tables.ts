import type { Type } from '../../../ir/operations.js';
import { bitsOfConstant } from '../constants.js';
import { GROUP_BYTES, TABLES } from '../memory-layout.js';
import { i32, v128, type Code } from './encoding.js';

const MASKS = 16;
const LANE_OFFSETS = TABLES + MASKS * GROUP_BYTES;
const DATA = LANE_OFFSETS + GROUP_BYTES;

/** The byte order that moves the lanes named by the four `bits` to the front. */
export function packingOrder(bits: Code): Code {
  return v128.load(i32.shl(bits, i32.constant(4)), TABLES);
}

/** What kernels look up. Constants are loaded too: V8 builds a `v128.const` anew, in four instructions. */
export class Tables {
  private readonly constants = new Map<number, Code>();

  constructor(private readonly data: readonly number[]) {}

  get end(): number {
    return DATA + Math.ceil(this.data.length / 4) * GROUP_BYTES + this.constants.size * GROUP_BYTES;
  }

  constant(type: Type, value: number): Code {
    const bits = bitsOfConstant(type, value);
    const load = this.constants.get(bits) ?? v128.load(i32.constant(0), this.end);
    this.constants.set(bits, load);
    return load;
  }

  /** The bytes from the first lane of a group to each lane. */
  laneOffsets(): Code {
    return v128.load(i32.constant(0), LANE_OFFSETS);
  }

  /** The effect's data at four places. `places` is evaluated for each, so it should be a local. */
  gather(places: Code): Code {
    const address = (lane: number): Code => i32.shl(v128.lane(places, lane), i32.constant(2));
    return [1, 2, 3].reduce(
      (lanes, lane) => v128.loadLane(address(lane), DATA, lanes, lane),
      v128.loadFirstLane(address(0), DATA),
    );
  }

  writeTo(words: Int32Array): void {
    new Float32Array(words.buffer).set(this.data, DATA / 4);
    words.set([0, 4, 8, 12], LANE_OFFSETS / 4);
    for (let bits = 0; bits < MASKS; bits++) {
      const lanes = [0, 1, 2, 3].filter((lane) => bits & (1 << lane));
      words.set(
        lanes.map((lane) => 0x03020100 + lane * 0x04040404),
        (TABLES + bits * GROUP_BYTES) / 4,
      );
    }
    let at = this.end / 4 - this.constants.size * 4;
    for (const bits of this.constants.keys()) words.fill(bits, at, (at += 4));
  }
}
