import type { KernelPlan } from '../kernel.js';
import { BROKEN_COUNT, columnOffset, JOB, PAGE_LANES, REQUEST } from '../memory-layout.js';
import { get, i32, increase, select, set, v128, when, type Code } from './encoding.js';
import { BROKEN, FIRST_OUT, GROUP, JOB_AT, JOB_OUT, KEPT, lanesLeft, LIVING } from './locals.js';
import { NEXT, ORDER, OUT, OUT_PAGE, PAGE, POSE_MASK, STRIDE } from './locals.js';
import type { ValueOf } from './operations.js';
import { scatter } from './scatter.js';
import { packingOrder } from './tables.js';

const { add, constant, less, shl, shr, sub } = i32;

/** What a kind of kernel does with its program's results. */
interface Finish {
  readonly before?: Code;
  readonly beforeJob?: Code;
  /** For each group of four. */
  finish(valueOf: ValueOf): Code;
  readonly afterPage?: Code;
  readonly afterJob?: Code;
  readonly result?: Code;
}

export function requestField(field: keyof typeof REQUEST, lane: number): Code {
  return i32.load(get(GROUP), lane * REQUEST.bytes + REQUEST[field]);
}

/** One bit for each lane that passes `mask`, leaving out those past the end of the chain. */
function lanesOf(mask: Code): Code {
  const inChain = select(
    less(lanesLeft, constant(4)),
    sub(shl(constant(1), lanesLeft), constant(1)),
    constant(15),
  );
  return i32.and(v128.bits(mask), inChain);
}

/** The dead are scattered, so a branch for them would be mispredicted. Every group is shuffled instead. */
function packLiving(alive: Code, store: (pack: (value: Code) => Code) => Code): Code {
  return [
    set(LIVING, lanesOf(alive)),
    set(ORDER, packingOrder(get(LIVING))),
    store((value) => v128.swizzle(value, get(ORDER))),
    increase(OUT, shl(i32.countOnes(get(LIVING)), constant(2))),
  ];
}

function birth({ stores }: KernelPlan): Finish {
  return {
    finish: (valueOf) =>
      [0, 1, 2, 3].map((lane) => [
        set(OUT, requestField('target', lane)),
        stores.map(({ value, type }, word) =>
          v128.storeLane(get(OUT), columnOffset(word), valueOf(value, type), lane),
        ),
      ]),
  };
}

function step({ stores, alive }: KernelPlan): Finish {
  const store = (valueOf: ValueOf, blend: (value: Code, old: Code) => Code): Code =>
    stores.map(({ value, type }, word) =>
      v128.store(
        get(GROUP),
        columnOffset(word),
        blend(valueOf(value, type), v128.load(get(GROUP), columnOffset(word))),
      ),
    );
  return {
    finish: (valueOf) =>
      when(
        less(v128.bits(valueOf(alive, 'bool')), constant(15)),
        store(valueOf, (value, old) => v128.select(valueOf(alive, 'bool'), value, old)),
        store(valueOf, (value) => value),
      ),
  };
}

function pack({ stores, alive }: KernelPlan): Finish {
  const packedSince = (local: number): Code => shr(sub(get(OUT), get(local)), constant(2));
  return {
    before: set(OUT, get(FIRST_OUT)),
    beforeJob: set(JOB_OUT, get(OUT)),
    finish: (valueOf) =>
      packLiving(valueOf(alive, 'bool'), (packed) =>
        stores.map(({ value, type }, i) =>
          v128.store(add(get(OUT), i32.mul(get(STRIDE), constant(i))), 0, packed(valueOf(value, type))),
        ),
      ),
    afterJob: i32.store(add(get(JOB_AT), constant(JOB.kept)), packedSince(JOB_OUT)),
    result: packedSince(FIRST_OUT),
  };
}

function sweep({ words, alive, broken, poseWords = [] }: KernelPlan): Finish {
  const others = Array.from({ length: words }, (_, word) => word).filter((word) => !poseWords.includes(word));
  // A column that is the same in every lane need not move.
  const forEachColumn = (move: (offset: number) => Code): Code => [
    others.map(columnOffset).map(move),
    poseWords.length ? when(get(POSE_MASK), poseWords.map(columnOffset).map(move)) : [],
  ];
  const fullPage = PAGE_LANES * 4;
  const overrun = sub(sub(get(OUT), get(OUT_PAGE)), constant(fullPage));
  // Only once lanes have run over is the reader sure to be past the first group of the next page.
  const turnPage = when(less(constant(0), overrun), [
    set(NEXT, i32.load(get(OUT_PAGE))),
    forEachColumn((offset) => v128.store(get(NEXT), offset, v128.load(get(OUT_PAGE), offset + fullPage))),
    set(OUT, add(get(NEXT), overrun)),
    set(OUT_PAGE, get(NEXT)),
  ]);
  return {
    beforeJob: [set(OUT, get(PAGE)), set(OUT_PAGE, get(PAGE))],
    finish: (valueOf) => [
      increase(BROKEN, i32.countOnes(lanesOf(valueOf(broken, 'bool')))),
      packLiving(valueOf(alive, 'bool'), (packed) =>
        forEachColumn((offset) => v128.store(get(OUT), offset, packed(v128.load(get(GROUP), offset)))),
      ),
      increase(KEPT, i32.countOnes(get(LIVING))),
      turnPage,
    ],
    result: [i32.store(constant(BROKEN_COUNT), get(BROKEN)), get(KEPT)],
  };
}

export const FINISHES: Record<KernelPlan['kind'], (plan: KernelPlan) => Finish> = {
  birth,
  step,
  pack,
  scatter,
  sweep,
};
