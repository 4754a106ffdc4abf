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
import { get, i32, increase, repeat, select, set, v128, type Code, type Func } from './encoding.js';
import { FINISHES, requestField } from './finishes.js';
import { COUNT, GROUP, INTEGERS, JOB_AT, JOBS_LEFT, LANE, LANES_END, lanesLeft } from './locals.js';
import { FIRST_OWN, ORDER, PAGE, POSE_AT, POSE_MASK, UNIFORMS_AT, TOUCHED } from './locals.js';
import { pickColumns } from './picks.js';
import { printPoints } from './points.js';
import { printProgram, type Access } from './program.js';
import { readAhead } from './read-ahead.js';
import type { Tables } from './tables.js';
import type { Input } from '../../plan/program.js';

const { add, constant, less, shl } = i32;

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

/** Runs the slices over a chain of pages, or over the requests as many at a time as a page has lanes. */
function pageLoop(plan: KernelPlan, body: Code): Code {
  const hasNextPage = less(constant(PAGE_LANES), get(COUNT));
  const page = [
    set(LANES_END, shl(select(hasNextPage, constant(PAGE_LANES), get(COUNT)), constant(2))),
    body,
    set(PAGE, plan.kind === 'birth' ? get(GROUP) : i32.load(get(PAGE))),
    increase(COUNT, -PAGE_LANES),
  ];
  return repeat(page, less(constant(0), get(COUNT)));
}

export function printKernel(original: KernelPlan, tables: Tables): Func {
  const { points = 1, poseWords = [] } = original;
  const { plan, picks } = pickColumns(original);
  const {
    before = [],
    beforeJob = [],
    finish,
    afterPage = [],
    afterJob = [],
    result = constant(0),
  } = FINISHES[plan.kind]({ ...plan, poseWords });
  const ahead = readAhead(plan, poseWords);
  const inChain: Access = {
    finish,
    lanesLeft,
    groupBytes: GROUP_BYTES,
    readAhead: ahead.shareOut,
    addresses: [...picks.values()],
    read(input, valueOf) {
      if (input.source === 'record' && poseWords.includes(input.offset))
        return v128.load(add(get(POSE_AT), i32.and(get(LANE), get(POSE_MASK))), columnOffset(input.offset));
      const offset = input.source === 'record' ? picks.get(input.offset) : undefined;
      if (offset === undefined) return loadInChain(input, tables);
      return v128.load(add(get(GROUP), v128.lane(valueOf(offset, 'u32'), 0)), columnOffset(0));
    },
  };
  // The last group of births is filled up with copies, which all have to come out the same.
  const atBirth: Access = { read: gather, finish, lanesLeft: constant(4), groupBytes: 4 * REQUEST.bytes };
  const program =
    points > 1
      ? printPoints(plan, points, tables, FIRST_OWN, inChain)
      : printProgram(plan, tables, FIRST_OWN, plan.kind === 'birth' ? atBirth : inChain);
  const findPose = poseWords.length ? set(POSE_AT, select(get(POSE_MASK), get(PAGE), jobField('first'))) : [];
  const job = [
    [set(UNIFORMS_AT, jobField('uniforms')), set(PAGE, jobField('first')), set(COUNT, jobField('count'))],
    poseWords.length ? set(POSE_MASK, add(jobField('hasOnePose'), constant(-1))) : [],
    [
      program.hoisted,
      beforeJob,
      pageLoop(plan, [findPose, ahead.beforePage, program.slices, program.afterSlices ?? [], afterPage]),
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
  return { integers: INTEGERS, vectors: FIRST_OWN - ORDER + program.vectors, body };
}
