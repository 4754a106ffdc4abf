import type { Input } from '../../../ir/graph.js';
import type { KernelPlan } from '../kernel.js';
import {
  ADDRESS_SLOT,
  BROKEN_COUNT,
  COLUMN_BYTES,
  GROUP_BYTES,
  PAGE_HEADER,
  PAGE_LANES,
  REQUEST,
} from '../memory-layout.js';
import { get, i32, PARAMETERS, repeat, select, set, v128, when, type Code, type Func } from './encoding.js';
import { printProgram, type Access, type PrintedProgram } from './operations.js';
import { pickColumns } from './picks.js';
import { packingOrder, type Tables } from './tables.js';

const { add, constant, less, shl, sub } = i32;

// The parameters of a `Kernel`, then the integer locals, then the one vector local that the loops use.
const [ROW, AT, COUNT, FIRST_OUT, STRIDE, ARGUMENT] = [0, 1, 2, 3, 4, 5];
const [GROUP, PAGE_END, LIVING, OUT, OUT_PAGE, KEPT, BROKEN, NEXT] = [6, 7, 8, 9, 10, 11, 12, 13];
const POINTERS = 14;
const INTEGERS = POINTERS - PARAMETERS + REQUEST.bytes;
const ORDER = PARAMETERS + INTEGERS;

const LANES = [0, 1, 2, 3];
const column = (word: number): number => PAGE_HEADER + word * COLUMN_BYTES;
const increase = (local: number, by: Code): Code => set(local, add(get(local), by));
const bytesOfLanes = (lanes: Code): Code => shl(lanes, constant(2));

/** Lanes are gathered and scattered, so four births of four instances cost what four of one do. */
function birthLoop(plan: KernelPlan, program: PrintedProgram): Code {
  const fields = Array.from({ length: REQUEST.bytes }, (_, i) => set(POINTERS + i, i32.load(get(AT), i * 4)));
  const stores = plan.stores.map(({ value, type }, word) =>
    LANES.map((lane) =>
      v128.storeLane(pointer('target', lane), column(word), program.valueOf(value, type), lane),
    ),
  );
  const advance = [increase(AT, constant(4 * REQUEST.bytes)), increase(COUNT, constant(-4))];
  return [repeat([fields, program.body, stores, advance], less(constant(0), get(COUNT))), constant(0)];
}

function pointer(field: keyof typeof REQUEST, lane: number): Code {
  return get(POINTERS + (lane * REQUEST.bytes + REQUEST[field]) / 4);
}

function gather({ source, slot }: Input): Code {
  const addressOf = (lane: number): [Code, number] =>
    source === 'argument'
      ? [get(AT), lane * REQUEST.bytes + REQUEST.argument]
      : [pointer(source as 'span', lane), source === 'parent' ? column(slot) : slot * 4];
  return LANES.slice(1).reduce(
    (lanes, lane) => v128.loadLane(...addressOf(lane), lanes, lane),
    v128.loadFirstLane(...addressOf(0)),
  );
}

function loadInChain({ source, slot }: Input, tables: Tables): Code {
  if (slot === ADDRESS_SLOT) return v128.addIntegers(v128.splat(get(GROUP)), tables.laneOffsets());
  if (source === 'record') return v128.load(get(GROUP), column(slot));
  return source === 'row' ? v128.loadSplat(get(ROW), slot * 4) : v128.splat(get(ARGUMENT));
}

/** Runs the program, then `finish`, on each group of four along a chain of pages. */
function chainLoop(program: PrintedProgram, finish: Code): Code {
  const lanesHere = select(less(get(COUNT), constant(PAGE_LANES)), get(COUNT), constant(PAGE_LANES));
  const group = [program.body, finish, increase(GROUP, constant(GROUP_BYTES)), increase(COUNT, constant(-4))];
  const page = [
    set(GROUP, get(AT)),
    set(PAGE_END, add(get(AT), bytesOfLanes(lanesHere))),
    repeat(group, less(get(GROUP), get(PAGE_END))),
    set(AT, i32.load(get(AT))),
  ];
  return [program.hoisted, repeat(page, less(constant(0), get(COUNT)))];
}

/** One bit for each lane that passes `mask`, leaving out those past the end of the chain. */
function lanesOf(mask: Code): Code {
  const inChain = select(
    less(get(COUNT), constant(4)),
    sub(shl(constant(1), get(COUNT)), constant(1)),
    constant(15),
  );
  return i32.and(v128.bits(mask), inChain);
}

/** The dead are scattered, so a branch for them would be mispredicted. Every group is shuffled instead. */
function packLiving(
  plan: KernelPlan,
  program: PrintedProgram,
  store: (pack: (value: Code) => Code) => Code,
): Code {
  return [
    set(LIVING, lanesOf(program.valueOf(plan.alive, 'bool'))),
    set(ORDER, packingOrder(get(LIVING))),
    store((value) => v128.swizzle(value, get(ORDER))),
    increase(OUT, bytesOfLanes(i32.countOnes(get(LIVING)))),
  ];
}

function packLoop(plan: KernelPlan, program: PrintedProgram): Code {
  const finish = packLiving(plan, program, (pack) =>
    plan.stores.map(({ value, type }, i) =>
      v128.store(add(get(OUT), i32.mul(get(STRIDE), constant(i))), 0, pack(program.valueOf(value, type))),
    ),
  );
  return [
    set(OUT, get(FIRST_OUT)),
    chainLoop(program, finish),
    i32.shr(sub(get(OUT), get(FIRST_OUT)), constant(2)),
  ];
}

function sweepLoop(plan: KernelPlan, program: PrintedProgram): Code {
  const columns = Array.from({ length: plan.words }, (_, word) => column(word));
  const fullPage = PAGE_LANES * 4;
  const overrun = sub(sub(get(OUT), get(OUT_PAGE)), constant(fullPage));
  // Only once lanes have run over is the reader sure to be past the first group of the next page.
  const turnPage = when(less(constant(0), overrun), [
    set(NEXT, i32.load(get(OUT_PAGE))),
    columns.map((offset) => v128.store(get(NEXT), offset, v128.load(get(OUT_PAGE), offset + fullPage))),
    set(OUT, add(get(NEXT), overrun)),
    set(OUT_PAGE, get(NEXT)),
  ]);
  const finish = [
    increase(BROKEN, i32.countOnes(lanesOf(program.valueOf(plan.broken, 'bool')))),
    packLiving(plan, program, (pack) =>
      columns.map((offset) => v128.store(get(OUT), offset, pack(v128.load(get(GROUP), offset)))),
    ),
    increase(KEPT, i32.countOnes(get(LIVING))),
    turnPage,
  ];
  return [
    set(OUT, get(AT)),
    set(OUT_PAGE, get(AT)),
    chainLoop(program, finish),
    i32.store(constant(BROKEN_COUNT), get(BROKEN)),
    get(KEPT),
  ];
}

function stepLoop(plan: KernelPlan, program: PrintedProgram): Code {
  const stores = plan.stores.map(({ value, type }, word) =>
    v128.store(get(GROUP), column(word), program.valueOf(value, type)),
  );
  return [chainLoop(program, stores), constant(0)];
}

const LOOPS = { birth: birthLoop, step: stepLoop, pack: packLoop, sweep: sweepLoop };

export function printKernel(original: KernelPlan, tables: Tables): Func {
  const { plan, picks } = pickColumns(original);
  const inChain: Access = {
    lanesLeft: get(COUNT),
    addresses: [...picks.values()],
    read(input, valueOf) {
      const offset = input.source === 'record' ? picks.get(input.slot) : undefined;
      if (offset === undefined) return loadInChain(input, tables);
      return v128.load(add(get(GROUP), v128.lane(valueOf(offset, 'u32'), 0)), column(0));
    },
  };
  // The last group of births is filled up with copies, which all have to come out the same.
  const atBirth: Access = { read: gather, lanesLeft: constant(LANES.length) };
  const program = printProgram(plan, tables, ORDER + 1, plan.kind === 'birth' ? atBirth : inChain);
  return { integers: INTEGERS, vectors: 1 + program.vectors, body: LOOPS[plan.kind](plan, program) };
}
