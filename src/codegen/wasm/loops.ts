import type { KernelPlan } from '../kernel.js';
import {
  ADDRESS_OFFSET,
  columnOffset,
  GROUP_BYTES,
  JOB,
  PAGE_LANES,
  REQUEST,
  SINK,
} from '../memory-layout.js';
import { get, i32, repeat, select, set, v128, type Code, type Func } from './encoding.js';
import { FINISHES, requestField } from './finishes.js';
import { AHEAD, COUNT, GROUP, increase, INTEGERS, JOB_AT, JOBS_LEFT, LANES_END } from './locals.js';
import { forEachGroup, lanesLeft, ORDER, PAGE, UNIFORMS_AT, TOUCHED } from './locals.js';
import { pickColumns } from './picks.js';
import { printPoints } from './points.js';
import { printProgram, type Access } from './program.js';
import type { Tables } from './tables.js';
import type { Input } from '../../plan/program.js';

const { add, constant, less, shl } = i32;

const CACHE_LINE = 64;
const GROUPS = PAGE_LANES / 4;
const jobField = (field: keyof typeof JOB): Code => i32.load(get(JOB_AT), JOB[field]);

/** Lanes are gathered and scattered, so four births of four instances cost what four of one do. */
function gather({ source, offset }: Input): Code {
  const isArgument = source === 'argument';
  const bytes = source === 'parent' ? columnOffset(offset) : offset * 4;
  let lanes: Code = [];
  for (let lane = 0; lane < 4; lane++) {
    const address = isArgument ? get(GROUP) : requestField(source as 'span', lane);
    const at = isArgument ? lane * REQUEST.bytes + REQUEST.argument : bytes;
    lanes = lane ? v128.loadLane(address, at, lanes, lane) : v128.loadFirstLane(address, at);
  }
  return lanes;
}

function loadInChain({ source, offset }: Input, tables: Tables): Code {
  if (offset === ADDRESS_OFFSET) return v128.addIntegers(v128.splat(get(GROUP)), tables.laneOffsets());
  if (source === 'record') return v128.load(get(GROUP), columnOffset(offset));
  return source === 'uniforms'
    ? v128.loadSplat(get(UNIFORMS_AT), offset * 4)
    : v128.loadSplat(get(JOB_AT), JOB.argument);
}

/** From the first to the last that a kernel reads, unless it passes over most of those. A step's come first. */
function columnsWorthReading({ kind, words, nodes }: KernelPlan): number {
  if (kind === 'birth') return 0;
  if (kind === 'sweep') return words;
  const offsets = nodes
    .filter(({ input }) => input?.source === 'record')
    .map(({ input }) => (input as Input).offset);
  // A picked column may be any.
  const length = offsets.reduce(
    (most, offset) => Math.max(most, offset < ADDRESS_OFFSET ? words : offset + 1),
    0,
  );
  return 2 * offsets.length < length ? 0 : length;
}

/**
 * WASM has no prefetch, and a processor cannot foresee a walk across columns. So the slices share out a read of
 * the next page from front to back, which it can. Gives that share for each.
 */
function readAhead(plan: KernelPlan, slices: number): Code[] {
  const words = columnsWorthReading(plan);
  if (words === 0) return [];
  const reads = Math.ceil(columnOffset(words) / CACHE_LINE / GROUPS);
  // Rounded down, so that the last read of the last group is still within the page.
  const step = Math.floor(columnOffset(words) / (reads * GROUPS * 4)) * 4;
  return Array.from({ length: slices }, (_, i) => {
    const length = Math.ceil(((i + 1) * reads) / slices) - Math.ceil((i * reads) / slices);
    const loads = Array.from({ length }, (_, n) => increase(TOUCHED, i32.load(get(AHEAD), n * step)));
    return length ? [loads, increase(AHEAD, length * step)] : [];
  });
}

/** Runs the slices over a chain of pages, or over the requests as many at a time as a page has lanes. */
function pageLoop(plan: KernelPlan, slices: readonly Code[], afterSlices: Code): Code {
  const isBirth = plan.kind === 'birth';
  const hasNextPage = less(constant(PAGE_LANES), get(COUNT));
  // After the last job there is nothing to read ahead, and the present page stands in.
  const nextJob = select(
    less(constant(1), get(JOBS_LEFT)),
    i32.load(get(JOB_AT), JOB.bytes + JOB.first),
    get(PAGE),
  );
  const ahead = readAhead(plan, slices.length);
  const page = [
    set(LANES_END, shl(select(hasNextPage, constant(PAGE_LANES), get(COUNT)), constant(2))),
    ahead.length ? set(AHEAD, select(hasNextPage, i32.load(get(PAGE)), nextJob)) : [],
    slices.map((slice, i) =>
      forEachGroup([ahead[i] ?? [], slice], isBirth ? 4 * REQUEST.bytes : GROUP_BYTES),
    ),
    afterSlices,
    set(PAGE, isBirth ? get(GROUP) : i32.load(get(PAGE))),
    increase(COUNT, -PAGE_LANES),
  ];
  return repeat(page, less(constant(0), get(COUNT)));
}

export function printKernel(original: KernelPlan, tables: Tables): Func {
  const { plan, picks } = pickColumns(original);
  const {
    before = [],
    beforeJob = [],
    finish,
    afterPage = [],
    afterJob = [],
    result = constant(0),
  } = FINISHES[plan.kind](plan);
  const inChain: Access = {
    finish,
    lanesLeft,
    addresses: [...picks.values()],
    read(input, valueOf) {
      const offset = input.source === 'record' ? picks.get(input.offset) : undefined;
      if (offset === undefined) return loadInChain(input, tables);
      return v128.load(add(get(GROUP), v128.lane(valueOf(offset, 'u32'), 0)), columnOffset(0));
    },
  };
  // The last group of births is filled up with copies, which all have to come out the same.
  const atBirth: Access = { read: gather, finish, lanesLeft: constant(4) };
  const { points = 1 } = original;
  const program =
    points > 1
      ? printPoints(plan, points, tables, ORDER + 1, inChain)
      : printProgram(plan, tables, ORDER + 1, plan.kind === 'birth' ? atBirth : inChain);
  const job = [
    [set(UNIFORMS_AT, jobField('uniforms')), set(PAGE, jobField('first')), set(COUNT, jobField('count'))],
    [
      program.hoisted,
      beforeJob,
      pageLoop(plan, program.slices, [program.afterSlices ?? [], afterPage]),
      afterJob,
    ],
    [increase(JOB_AT, JOB.bytes), increase(JOBS_LEFT, -1)],
  ];
  const body = [
    [program.constants, before],
    repeat(job, less(constant(0), get(JOBS_LEFT))),
    // Or the reads ahead would be dead code.
    i32.store(constant(SINK), get(TOUCHED)),
    result,
  ];
  return { integers: INTEGERS, vectors: 1 + program.vectors, body };
}
