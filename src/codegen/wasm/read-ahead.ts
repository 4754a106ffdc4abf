// WASM has no prefetch, and a processor cannot foresee a walk across columns. So the slices share out a read of the
// next page from front to back, which it can.
import type { KernelPlan } from '../kernel.js';
import { ADDRESS_OFFSET, COLUMN_BYTES, columnOffset, JOB, PAGE_LANES } from '../memory-layout.js';
import { get, i32, increase, select, set, type Code } from './encoding.js';
import { AHEAD, COUNT, JOB_AT, JOBS_LEFT, PAGE, POSE_MASK, TOUCHED } from './locals.js';

const { constant, less } = i32;

const CACHE_LINE = 64;
const GROUPS = PAGE_LANES / 4;

/** Columns in a row, which each group reads a little further. `local` is how far that has got. */
interface Stream {
  readonly local: number;
  readonly start: number;
  readonly reads: number;
  readonly step: number;
  readonly isPose: boolean;
}

export interface ReadAhead {
  readonly beforePage: Code;
  /** For each slice that runs over every group, its reads for one. */
  readonly shareOut: (slices: number) => Code[];
}

/** From the first to the last that a kernel reads, unless it passes over most of those. A step's come first. */
function columnsWorthReading({ kind, words, nodes, stores }: KernelPlan): number {
  if (kind === 'birth') return 0;
  if (kind === 'sweep') return words;
  const used = new Set(nodes.flatMap(({ input }) => (input?.source === 'record' ? input.offset : [])));
  if (kind === 'step') stores.forEach((_, word) => used.add(word));
  // A picked column may be any.
  const length = [...used].reduce(
    (most, offset) => Math.max(most, offset < ADDRESS_OFFSET ? words : offset + 1),
    0,
  );
  return 2 * used.size < length ? 0 : length;
}

/** The columns before the pose, those of the pose, and those after it. */
function streamsOf(plan: KernelPlan, poseWords: readonly number[]): Stream[] {
  const length = columnsWorthReading(plan);
  let poseStart = poseWords.at(-1) ?? length;
  const poseEnd = poseStart + 1;
  while (poseWords.includes(poseStart - 1)) poseStart--;
  // A break in the stream costs a few misses, so it has to save a good part of the page.
  const cuts =
    poseStart < length && 4 * (poseEnd - poseStart) > length ? [0, poseStart, poseEnd, length] : [0, length];
  return cuts.slice(1).flatMap((end, i) => {
    const bytes = (Math.min(end, length) - cuts[i]) * COLUMN_BYTES;
    const reads = Math.ceil(bytes / CACHE_LINE / GROUPS);
    // Rounded down, so that the last read of the last group is still within the page.
    const step = Math.floor(bytes / (reads * GROUPS * 4)) * 4;
    return reads > 0
      ? { local: AHEAD + i, start: i && columnOffset(cuts[i]), reads, step, isPose: i === 1 }
      : [];
  });
}

export function readAhead(plan: KernelPlan, poseWords: readonly number[]): ReadAhead {
  const streams = streamsOf(plan, poseWords);
  const total = streams.reduce((sum, { reads }) => sum + reads, 0);
  // After the last job there is nothing to read ahead, and the present page stands in.
  const nextJob = select(
    less(constant(1), get(JOBS_LEFT)),
    i32.load(get(JOB_AT), JOB.bytes + JOB.first),
    get(PAGE),
  );
  const nextPage = select(less(constant(PAGE_LANES), get(COUNT)), i32.load(get(PAGE)), nextJob);
  const shareOf = (from: number, to: number): Code => {
    let before = 0;
    return streams.map(({ local, start, reads, step, isPose }) => {
      const length = Math.min(to, before + reads) - Math.max(from, before);
      before += reads;
      if (length <= 0) return [];
      return [
        Array.from({ length }, (_, n) => increase(TOUCHED, i32.load(get(local), start + n * step))),
        increase(local, isPose ? i32.and(constant(length * step), get(POSE_MASK)) : length * step),
      ];
    });
  };
  return {
    beforePage: streams.map(({ local }, i) => set(local, i ? get(streams[0].local) : nextPage)),
    shareOut: (slices) =>
      Array.from({ length: slices }, (_, i) =>
        shareOf(Math.ceil((i * total) / slices), Math.ceil(((i + 1) * total) / slices)),
      ),
  };
}
