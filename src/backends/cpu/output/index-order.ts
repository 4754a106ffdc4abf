const MOST_DIGIT_BITS = 11;
/** With at most this many indices to a run, a bit for each index costs less than a radix sort. */
const DENSE = 128;
const NO_GROUPS: readonly number[] = [];

/**
 * Puts sprites in `index` order. Children are born in the order of their parents' events, not of their indices.
 * Siblings lie together and in order, so it sorts their runs.
 */
export class IndexOrder {
  /** For each run, its first lane and that lane's index. `heads` ends with the number of lanes. */
  private heads = new Int32Array();
  private indices = new Int32Array();
  private order = new Int32Array();
  private spare = new Int32Array();
  /** Pairs: a bit for each of 32 indices, and how many bits are set before them. */
  private marks = new Int32Array();
  private readonly starts = new Int32Array(1 << MOST_DIGIT_BITS);

  /**
   * Sorts `count` lanes from the word `first` on, in `columns` columns `stride` words apart, by the column at
   * `keys`, which it uses up. The columns at `groups` count before that one, the last of them most, and stay unsorted.
   */
  sort(
    memory: Int32Array,
    first: number,
    count: number,
    columns: number,
    stride: number,
    keys: number,
    groups: readonly number[] = NO_GROUPS,
  ): void {
    let isGrouped = false;
    for (let i = 0; i < groups.length; i++) isGrouped ||= !isUniform(memory, groups[i], count);
    if (!isGrouped && isSorted(memory, keys, count)) return;
    if (this.heads.length <= count) {
      for (const list of ['heads', 'indices', 'order', 'spare'] as const)
        this[list] = new Int32Array(2 * count);
    }
    const runs = isGrouped
      ? this.findGroupedRuns(memory, keys, groups, count)
      : this.findRuns(memory, keys, count);
    const range = measureFromLeast(this.indices, runs);
    if (range >= DENSE * runs || !this.rank(runs, range)) {
      for (let run = 0; run < runs; run++) this.order[run] = run;
      this.distribute(runs, range);
    }
    for (let i = 0; isGrouped && i < groups.length; i++) {
      for (let run = 0; run < runs; run++) this.indices[run] = memory[groups[i] + this.heads[run]];
      this.distribute(runs, measureFromLeast(this.indices, runs));
    }
    const sources = this.listLanes(runs, keys);
    for (let column = 0, at = first; column < columns; column++, at += stride) {
      if (at === keys || groups.includes(at)) continue;
      memory.copyWithin(keys, at, at + count);
      gather(memory, at, count, sources);
    }
  }

  /** In a run each index is the last one, as for the points of a trail, or one more. */
  private findRuns(memory: Int32Array, keys: number, count: number): number {
    const { heads, indices } = this;
    let runs = 0;
    let last = (memory[keys] + 2) | 0;
    for (let lane = 0; lane < count; lane++) {
      const index = (indices[runs] = memory[keys + lane]);
      heads[runs] = lane;
      runs += +((index - last) >>> 0 > 1);
      last = index;
    }
    heads[runs] = count;
    return runs;
  }

  private findGroupedRuns(
    memory: Int32Array,
    keys: number,
    groups: readonly number[],
    count: number,
  ): number {
    const { heads, indices } = this;
    let runs = 0;
    for (let lane = 0; lane < count; lane++) {
      let isHead = lane === 0 || (memory[keys + lane] - memory[keys + lane - 1]) >>> 0 > 1;
      for (let i = 0; i < groups.length; i++)
        isHead ||= memory[groups[i] + lane] !== memory[groups[i] + lane - 1];
      if (!isHead) continue;
      indices[runs] = memory[keys + lane];
      heads[runs++] = lane;
    }
    heads[runs] = count;
    return runs;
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

  /** For each place in the new order, the lane that goes there, counted from `origin`. */
  private listLanes(runs: number, origin: number): Int32Array {
    const { order, heads, spare } = this;
    for (let i = 0, at = 0; i < runs; i++) {
      const end = heads[order[i] + 1];
      for (let lane = heads[order[i]]; lane < end; lane++) spare[at++] = origin + lane;
    }
    return spare;
  }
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

function gather(memory: Int32Array, to: number, count: number, sources: Int32Array): void {
  for (let i = 0; i < count; i++) memory[to + i] = memory[sources[i]];
}

function countOnes(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
