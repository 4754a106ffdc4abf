import { birthValuesOf } from '../ir/birth-values.js';
import { Stage, type F32, type Graph, type Node, type Scalar } from '../ir/graph.js';
import type { Type } from '../ir/operations.js';
import { createProgram, rewrite, rootsOf, type Output, type Program } from '../ir/program.js';
import type { State } from './state.js';

export const float = (value: F32): Output => ({ type: 'f32', value });

/** Names the components of a vector: `outputsOf('position', v)` gives `position0` to `position2`. */
export function outputsOf(name: string, vector: readonly F32[]): Record<string, Output> {
  return Object.fromEntries(vector.map((value, i) => [name + i, float(value)]));
}

export interface RecordPlan<Name extends string> {
  /** The type of each word of a particle's record. */
  readonly words: readonly Type[];
  /** Writes every word. Its outputs are named by their slots. */
  readonly birth: Program;
  /** Begins the tick that is its argument, and writes the state words. Absent where there are none. */
  readonly step: Program | undefined;
  readonly readers: Record<Name, Program>;
}

/** Lays out the record that `readers` and the step need, and makes programs that read birth values from it. */
export function planRecord<Name extends string>(
  graph: Graph,
  state: State,
  readers: Record<Name, Record<string, Output>>,
): RecordPlan<Name> {
  const stateOutputs = (values: ReadonlyMap<F32, F32>): Output[] =>
    state.words.map((word) => float(values.get(word) as F32));
  const step = stateOutputs(state.next);
  const roots = [
    ...step.map(({ value }) => value),
    ...Object.values<Record<string, Output>>(readers).flatMap(rootsOf),
  ];

  const stored = birthValuesOf(roots);
  const slotOf = (i: number): number => state.words.length + i;
  const loads = stored.map((node, i): [Node, Scalar] => [
    node,
    graph.input(node.type, 'record', slotOf(i), Stage.particle),
  ]);
  const translate = rewrite(roots, new Map(loads));
  const reading = (outputs: Record<string, Output> | Output[]): Program =>
    createProgram(
      Object.fromEntries(
        Object.entries(outputs).map(([name, { type, value }]) => [name, { type, value: translate(value) }]),
      ),
    );

  const birth = [...stateOutputs(state.initial), ...stored.map((value) => ({ type: value.type, value }))];
  return {
    words: birth.map(({ type }) => type),
    birth: createProgram(Object.fromEntries(birth.entries())),
    step: step.length ? reading(step) : undefined,
    readers: Object.fromEntries(
      Object.entries<Record<string, Output>>(readers).map(([name, outputs]) => [name, reading(outputs)]),
    ) as Record<Name, Program>,
  };
}
