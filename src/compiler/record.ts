import { birthValuesOf } from './ir/birth-values.js';
import { Stage, type F32, type Graph, type Node, type Scalar, type Bool } from './ir/graph.js';
import type { Type } from '../plan/operations.js';
import { createProgram, reachable, rewrite, rootsOf, type Output, type Program } from './ir/program.js';
import type { State } from './lower/state.js';

export type Outputs = Record<string, Output>;

export const float = (value: F32): Output => ({ type: 'f32', value });

/** Names the components of a vector: `outputsOf('position', v)` gives `position0` to `position2`. */
export function outputsOf(name: string, vector: readonly F32[]): Outputs {
  return Object.fromEntries(vector.map((value, i) => [name + i, float(value)]));
}

export function mapOutputs(outputs: Outputs, change: (value: Scalar) => Scalar): Outputs {
  return Object.fromEntries(
    Object.entries(outputs).map(([name, { type, value }]) => [name, { type, value: change(value) }]),
  );
}

export interface RecordPlan {
  /** The type of each word of a particle's record: the state, then the birth values. */
  readonly words: readonly Type[];
  /** Every word, named by its offset. */
  readonly birth: Outputs;
  /** Begins the tick that is its argument, and writes the state words. Absent where there are none. */
  readonly step: Program | undefined;
  /** One of the `readers`, as a program that reads the record. */
  programOf(reader: Outputs): Program;
}

/** The state words that `roots` need, now or through later steps. */
function liveState(state: State, roots: readonly Scalar[]): Node<'f32'>[] {
  for (let live: Node<'f32'>[] = []; ;) {
    const used = new Set(reachable([...roots, ...live.map((word) => state.next.get(word) as F32)]));
    const found = state.words.filter((word) => used.has(word));
    if (found.length === live.length) return found;
    live = found;
  }
}

/** Lays out the record that `readers` need. A step passes over a particle until it `isBorn`. */
export function planRecord(
  graph: Graph,
  state: State,
  isBorn: Bool,
  readers: readonly Outputs[],
): RecordPlan {
  const readerRoots = readers.flatMap(rootsOf);
  const live = liveState(state, readerRoots);
  const step: Outputs = Object.fromEntries(live.map((word, i) => [i, float(state.next.get(word) as F32)]));
  if (live.length) step.isBorn = { type: 'bool', value: isBorn };
  const roots = [...rootsOf(step), ...readerRoots];

  // What the step reads goes first, since a GPU loads a record four words at a time.
  const birthValues = birthValuesOf(roots);
  const isStored = new Set(birthValues);
  const forStep = new Set(reachable(rootsOf(step), (node) => isStored.has(node)));
  const stored = birthValues.sort((a, b) => +forStep.has(b) - +forStep.has(a));
  const words: Node[] = [...live, ...stored];
  const translate = rewrite(
    roots,
    new Map(words.map((node, offset) => [node, graph.input(node.type, 'record', offset, Stage.particle)])),
  );
  const programOf = (outputs: Outputs): Program => createProgram(mapOutputs(outputs, translate));
  const birth = [
    ...live.map((word) => float(state.initial.get(word) as F32)),
    ...stored.map((value) => ({ type: value.type, value })),
  ];
  return {
    words: words.map(({ type }) => type),
    birth: Object.fromEntries(birth.entries()),
    step: live.length ? programOf(step) : undefined,
    programOf,
  };
}
