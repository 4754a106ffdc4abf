// Puts a kernel's values into its loops. The WASM printer and the interpreter follow the same schedule.
import { Rate, type Value } from './graph.js';

/** `value` goes to the word of its item or pixel, in the row that starts at `address`. */
export interface Store {
  readonly address: Value;
  readonly value: Value;
}

/** The pixels of an item: rows from `top` up to `bottom`, and in each, `left` up to `right`. All are whole numbers. */
export interface Area {
  readonly top: Value;
  readonly bottom: Value;
  readonly left: Value;
  readonly right: Value;
}

/** With no `area` it stores for each item, else for each pixel. It may store up to three lanes too many. */
export interface SpanKernel {
  readonly stores: readonly Store[];
  readonly area?: Area;
}

/** Works out one value, or the `results` of a branch: by `steps` if any lane needs them. */
export type Step = Value | { readonly results: readonly Value[]; readonly steps: readonly Step[] };

/** One loop over items, or three: over items, their rows and their pixels. */
export interface Schedule extends SpanKernel {
  /** By rate. */
  readonly steps: readonly (readonly Step[])[];
  /** What a faster rate or the loops read, by rate. */
  readonly shared: readonly (readonly Value[])[];
  /** Values of the item that an earlier kernel has left in rows of memory, with how far after the job each row is. */
  readonly fetched: ReadonlyMap<Value, number>;
}

/** Runs items `first` to `first + count - 1`. Their places in a row count from 0. */
export type Run = (job: number, first: number, count: number) => void;

/** `roots` and what they need, each after its operands. */
function gather(roots: readonly Value[], operandsOf: (value: Value) => readonly Value[]): Value[] {
  const found = new Set(roots);
  for (const value of found) for (const operand of operandsOf(value)) found.add(operand);
  return [...found].sort((a, b) => a.id - b.id);
}

function stepsOf(roots: readonly Value[], isKnown: (value: Value) => boolean, live: Set<Value>): Step[] {
  const resultsOf = (branch: Value): Value[] => branch.siblings.filter((sibling) => live.has(sibling));
  const needs = (value: Value): readonly Value[] => {
    if (isKnown(value)) return [];
    return value.op === 'branch'
      ? resultsOf(value).flatMap(({ operands }) => [operands[0], operands[2]])
      : value.operands;
  };
  const done = new Set<Value>();
  const isDone = (value: Value): boolean => done.has(value) || isKnown(value);
  const steps: Step[] = [];
  for (const value of gather(roots, needs)) {
    if (isDone(value)) continue;
    const results = value.op === 'branch' ? resultsOf(value) : undefined;
    const guarded = results?.map(({ operands }) => operands[1]) ?? [];
    steps.push(results ? { results, steps: stepsOf(guarded, isDone, live) } : value);
    for (const result of results ?? [value]) done.add(result);
  }
  return steps;
}

function rootsOf({ stores, area }: SpanKernel): Value[] {
  const bounds = area ? [area.top, area.bottom, area.left, area.right] : [];
  return [...bounds, ...stores.flatMap(({ address, value }) => [address, value])];
}

function sharedOf(kernel: SpanKernel, live: readonly Value[]): Value[][] {
  const shared = new Set(rootsOf(kernel));
  for (const { operands, rate } of live)
    for (const operand of operands) if (operand.rate < rate) shared.add(operand);
  return Object.values(Rate).map((rate) => [...shared].filter((value) => value.rate === rate));
}

export function schedule(kernel: SpanKernel, fetched: ReadonlyMap<Value, number> = new Map()): Schedule {
  const live = gather(rootsOf(kernel), (value) => (fetched.has(value) ? [] : value.operands));
  const shared = sharedOf(
    kernel,
    live.filter((value) => !fetched.has(value)),
  );
  const liveSet = new Set(live);
  const steps = shared.map((roots, rate) =>
    stepsOf(roots, (value) => value.rate < rate || fetched.has(value), liveSet),
  );
  return { ...kernel, steps, shared, fetched };
}

/** What the pixels of a kernel read of their item. Another kernel can work these out, for four items at once. */
export function itemValuesOf(kernel: SpanKernel): Value[] {
  const live = gather(rootsOf(kernel), ({ rate, operands }) => (rate > Rate.item ? operands : []));
  return live.filter(({ rate }) => rate === Rate.item);
}
