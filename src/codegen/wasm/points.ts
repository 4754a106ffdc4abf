// The kernel of an emitter that draws several points for each particle, as a trail does.
import { inputOf, isConstant, reachable, type Instruction, type Operand } from '../../plan/program.js';
import { planKernel, type KernelPlan } from '../kernel.js';
import { ADDRESS_OFFSET, PAGE_LANES } from '../memory-layout.js';
import { get, i32, increase, repeat, select, set, v128, when, type Code } from './encoding.js';
import { forEachGroup } from './groups.js';
import { LANE, POINT } from './locals.js';
import type { ValueOf } from './operations.js';
import { printProgram, type Access, type PrintedProgram } from './program.js';
import { LANES, scatter, toPlaces } from './scatter.js';
import type { Tables } from './tables.js';

const { add, and, constant, less, shl } = i32;

/** One value for each lane of a page. */
const ROW_BYTES = PAGE_LANES * 4;
/** Points are stored four at a time, which takes eight vectors. */
const [BLOCK, BLOCK_VECTORS] = [4, 8];

/**
 * Parts a program into what a particle's points share, and the rest. That reads the shared values as further columns
 * of the record.
 */
function splitByPoint(plan: KernelPlan, addresses: readonly Operand[]): [KernelPlan, KernelPlan] {
  const shared: Instruction[] = [];
  const perPoint = new Map<Operand, Instruction>();
  const standIns = new Map<Operand, Instruction>();
  const translate = (value: Operand): Operand => {
    const known = perPoint.get(value) ?? standIns.get(value);
    if (known) return known;
    if (isConstant(value) || value.isUniform || value.input) return value;
    const standIn = inputOf(value.id, value.type, 'record', plan.words + shared.push(value) - 1);
    standIns.set(value, standIn);
    return standIn;
  };
  for (const node of plan.nodes) {
    const { input, operands } = node;
    // A picked column may be another for each point.
    if (input && (input.source === 'argument' || input.offset < ADDRESS_OFFSET)) perPoint.set(node, node);
    // The addresses of picks refer to uniform nodes, so those stay the same objects.
    else if (operands.some((operand) => perPoint.has(operand)))
      perPoint.set(node, node.isUniform ? node : { ...node, operands: operands.map(translate) });
  }
  const stores = plan.stores.map(({ type, value }) => ({ type, value: translate(value) }));
  return [
    planKernel(
      plan.kind,
      plan.words,
      shared.map((value) => ({ type: value.type, value })),
    ),
    { ...plan, stores, nodes: reachable([...stores.map(({ value }) => value), ...addresses]) },
  ];
}

/** Turns four points of four lanes into four lanes of four points. `rows` are the addresses of the points. */
function transpose(
  rows: readonly Code[],
  offset: number,
  addressOf: (lane: number) => Code,
  first: number,
): Code {
  const shuffle = (a: number, lanes: readonly number[]): Code =>
    v128.shuffle(get(first + a), get(first + a + 1), lanes);
  return [
    rows.map((row, i) => set(first + i, v128.load(row, offset))),
    LANES.map((i) => set(first + 4 + i, shuffle(2 * (i & 1), i < 2 ? [0, 4, 1, 5] : [2, 6, 3, 7]))),
    LANES.map((lane) =>
      v128.store(addressOf(lane), 0, shuffle(4 + (lane & 2), lane & 1 ? [2, 3, 6, 7] : [0, 1, 4, 5])),
    ),
  ];
}

/**
 * A point's results wait in a ring of four rows for each column. After every fourth point, and after the last, the
 * latest four go to their places as one vector for each lane.
 */
function storeInBlocks(
  { stores }: KernelPlan,
  points: number,
  tables: Tables,
  firstVector: number,
): { finish(valueOf: ValueOf): Code; afterPoint: Code } {
  const ring = tables.reserve(stores.length * BLOCK * ROW_BYTES);
  const ringOf = (column: number): number => ring + column * BLOCK * ROW_BYTES;
  const rowAt = (later: number): Code =>
    add(
      get(LANE),
      shl(and(add(get(POINT), constant(later)), constant(BLOCK - 1)), constant(Math.log2(ROW_BYTES))),
    );
  const isDue = select(
    less(get(POINT), constant(points)),
    less(and(get(POINT), constant(BLOCK - 1)), constant(1)),
    constant(1),
  );
  const storeBlock = toPlaces(stores.length, points, add(get(POINT), constant(-BLOCK)), (column, addressOf) =>
    transpose(LANES.map(rowAt), ringOf(column), addressOf, firstVector),
  );
  return {
    finish: (valueOf) =>
      stores.map(({ value, type }, i) => v128.store(rowAt(0), ringOf(i), valueOf(value, type))),
    afterPoint: when(isDue, forEachGroup(storeBlock)),
  };
}

/** Like `printProgram`, for a scatter of several `points`. What they share is worked out once for each page. */
export function printPoints(
  plan: KernelPlan,
  points: number,
  tables: Tables,
  firstLocal: number,
  access: Access,
): PrintedProgram {
  const [shared, rest] = splitByPoint(plan, access.addresses ?? []);
  const rows = tables.reserve(shared.stores.length * ROW_BYTES);
  const once = printProgram(shared, tables, firstLocal + BLOCK_VECTORS, {
    ...access,
    addresses: [],
    finish: (valueOf) =>
      shared.stores.map(({ value, type }, i) =>
        v128.store(get(LANE), rows + i * ROW_BYTES, valueOf(value, type)),
      ),
  });
  const blocks = points < BLOCK ? undefined : storeInBlocks(rest, points, tables, firstLocal);
  const each = printProgram(rest, tables, firstLocal + BLOCK_VECTORS + once.vectors, {
    ...access,
    readAhead: undefined,
    finish: (blocks ?? scatter({ ...rest, points })).finish,
    read(input, valueOf) {
      if (input.source === 'argument') return v128.splat(get(POINT));
      if (input.source !== 'record' || input.offset < plan.words) return access.read(input, valueOf);
      return v128.load(get(LANE), rows + (input.offset - plan.words) * ROW_BYTES);
    },
  });
  const point = [each.hoisted, each.slices, increase(POINT, 1), blocks?.afterPoint ?? []];
  return {
    ...once,
    constants: [once.constants, each.constants],
    afterSlices: [set(POINT, constant(0)), repeat(point, less(get(POINT), constant(points)))],
    vectors: BLOCK_VECTORS + once.vectors + each.vectors,
  };
}
