import type { Rank } from '../kernels/machine.js';

const MOST_DIGIT_BITS = 11;
/** With at most this many indices to a run, a bit for each index costs less than a radix sort. */
const DENSE = 128;

/**
 * Gives each particle its place in a batch, in `index` order. Children are born in the order of their parents' events,
 * not of their indices. Siblings lie together and in order, so it sorts their runs.
 */
export class IndexOrder {
  /** For each run, its first lane's index, and how many of the living lie before it. `heads` ends with all of them. */
  private indices = new Int32Array();
  private heads = new Int32Array();
  /** For each lane, its run. */
  private runs = new Int32Array();
  private order = new Int32Array();
  private spare = new Int32Array();
  /** Pairs: a bit for each of 32 indices, and how many bits are set before them. */
  private marks = new Int32Array();
  private readonly starts = new Int32Array(1 << MOST_DIGIT_BITS);

  /** `keys` is how many columns it sorts by: the index, then the groups, of which the last counts most. */
  constructor(
    private readonly keys: number,
    private readonly quickRank?: Rank,
  ) {}

  /**
   * Reads `count` lanes from the word `first` on, in columns `stride` words apart: whether each lives, then its keys.
   * Overwrites the first column with the places from `next` on. The dead get the last place, `stride - 1`. Gives the
   * number of the living.
   */
  place(memory: Int32Array, first: number, count: number, stride: number, next: number): number {
    const nowhere = stride - 1;
    let isGrouped = false;
    for (let key = 2; key <= this.keys; key++) isGrouped ||= !isUniform(memory, first + key * stride, count);
    if (!isGrouped && this.keys && this.quickRank) {
      const living = this.quickRank(first * 4, count, stride * 4, next);
      if (living >= 0) return living;
    }
    if (!isGrouped && (this.keys === 0 || isSorted(memory, first + stride, count)))
      return placeInTurn(memory, first, count, next, nowhere);
    if (this.heads.length <= count) {
      for (const list of ['indices', 'heads', 'runs', 'order', 'spare'] as const)
        this[list] = new Int32Array(2 * count);
    }
    const runs = isGrouped
      ? this.findGroupedRuns(memory, first, count, stride)
      : this.findRuns(memory, first, count, stride);
    const range = measureFromLeast(this.indices, runs);
    if (range >= DENSE * runs || !this.rank(runs, range)) {
      for (let run = 0; run < runs; run++) this.order[run] = run;
      this.distribute(runs, range);
    }
    for (let key = 2; isGrouped && key <= this.keys; key++) {
      for (let lane = 0; lane < count; lane++)
        this.indices[this.runs[lane]] = memory[first + key * stride + lane];
      this.distribute(runs, measureFromLeast(this.indices, runs));
    }
    this.measureShifts(runs, next);
    return placeByRuns(memory, first, count, this.runs, this.spare, nowhere);
  }

  /** In a run each index is one more than the last. Runs end at random, so nothing here branches on them. */
  private findRuns(memory: Int32Array, first: number, count: number, stride: number): number {
    const { heads, indices, runs } = this;
    const keys = (first + stride) | 0;
    let found = 0;
    let living = 0;
    let expected = ~memory[keys];
    for (let lane = 0; lane < count; lane++) {
      const index = (indices[found] = memory[(keys + lane) | 0]);
      heads[found] = living;
      found = (found + +(index !== expected)) | 0;
      runs[lane] = (found - 1) | 0;
      living = (living + (memory[(first + lane) | 0] & 1)) | 0;
      expected = (index + 1) | 0;
    }
    heads[found] = living;
    return found;
  }

  private findGroupedRuns(memory: Int32Array, first: number, count: number, stride: number): number {
    const { heads, indices, runs } = this;
    let found = 0;
    let living = 0;
    for (let lane = 0, at = first; lane < count; lane++, at++) {
      let isHead = lane === 0 || ((memory[at + stride] - memory[at + stride - 1]) | 0) !== 1;
      for (let key = 2; key <= this.keys; key++)
        isHead ||= memory[at + key * stride] !== memory[at + key * stride - 1];
      if (isHead) {
        indices[found] = memory[at + stride];
        heads[found++] = living;
      }
      runs[lane] = found - 1;
      living += memory[at] & 1;
    }
    heads[found] = living;
    return found;
  }

  /** A run's place is the number of runs that begin at a lower index. Fails if two have wrapped onto one. */
  private rank(runs: number, range: number): boolean {
    const length = 2 * (range >>> 5) + 4;
    if (this.marks.length < length) this.marks = new Int32Array(2 * length);
    const { order, indices, marks } = this;
    marks.fill(0, 0, length);
    for (let run = 0; run < runs; run++) marks[(indices[run] >>> 5) << 1] |= 1 << indices[run];
    for (let at = 2; at < length; at += 2) marks[at + 1] = marks[at - 1] + countOnes(marks[at - 2]);
    if (marks[length - 1] < runs) return false;
    for (let run = 0; run < runs; run++) {
      const at = (indices[run] >>> 5) << 1;
      order[marks[at + 1] + countOnes(marks[at] & ~(-1 << indices[run]))] = run;
    }
    return true;
  }

  /** A stable radix sort of `order`. */
  private distribute(runs: number, range: number): void {
    const { starts, indices } = this;
    const bits = 32 - Math.clz32(range);
    const digitBits = Math.ceil(bits / Math.ceil(bits / Math.min(MOST_DIGIT_BITS, 34 - Math.clz32(runs))));
    const mask = (1 << digitBits) - 1;
    for (let shift = 0; shift < bits; shift += digitBits) {
      const { order, spare } = this;
      starts.fill(0, 0, mask + 1);
      for (let run = 0; run < runs; run++) starts[(indices[run] >>> shift) & mask]++;
      for (let digit = 0, sum = 0; digit <= mask; digit++) {
        const size = starts[digit];
        starts[digit] = sum;
        sum += size;
      }
      for (let i = 0; i < runs; i++) spare[starts[(indices[order[i]] >>> shift) & mask]++] = order[i];
      this.order = spare;
      this.spare = order;
    }
  }

  /** Leaves in `spare` how far each run moves. */
  private measureShifts(runs: number, next: number): void {
    const { order, heads, spare } = this;
    for (let i = 0; i < runs; i++) {
      const run = order[i];
      const shift = (spare[run] = (next - heads[run]) | 0);
      next = (shift + heads[run + 1]) | 0;
    }
  }
}

// The dead are scattered, so these two choose by a mask and not by a branch.

function placeInTurn(
  memory: Int32Array,
  first: number,
  count: number,
  next: number,
  nowhere: number,
): number {
  let living = 0;
  for (let at = first, end = first + count; at < end; at++) {
    const mask = (memory[at] << 31) >> 31;
    memory[at] = ((next + living) & mask) | (nowhere & ~mask);
    living = (living - mask) | 0;
  }
  return living;
}

function placeByRuns(
  memory: Int32Array,
  first: number,
  count: number,
  runs: Int32Array,
  shifts: Int32Array,
  nowhere: number,
): number {
  let living = 0;
  for (let lane = 0; lane < count; lane++) {
    const at = (first + lane) | 0;
    const mask = (memory[at] << 31) >> 31;
    memory[at] = ((shifts[runs[lane]] + living) & mask) | (nowhere & ~mask);
    living = (living - mask) | 0;
  }
  return living;
}

function isSorted(memory: Int32Array, keys: number, count: number): boolean {
  for (let at = keys + 1; at < keys + count; at++) if (((memory[at] - memory[at - 1]) | 0) < 0) return false;
  return true;
}

function isUniform(memory: Int32Array, first: number, count: number): boolean {
  for (let at = first + 1; at < first + count; at++) if (memory[at] !== memory[first]) return false;
  return true;
}

/** Indices wrap, so the least is the least as seen from any one of them. Gives the greatest. */
function measureFromLeast(indices: Int32Array, count: number): number {
  const origin = indices[0];
  let least = 0;
  let most = 0;
  for (let i = 1; i < count; i++) {
    const distance = (indices[i] - origin) | 0;
    if (distance < least) least = distance;
    if (distance > most) most = distance;
  }
  for (let i = 0; i < count; i++) indices[i] -= (origin + least) | 0;
  return most - least;
}

function countOnes(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
