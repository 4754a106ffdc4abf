import { build } from './builder.js';
import { isConstant, type Node, type Scalar, STAGES_OF_OPERATIONS } from './graph.js';
import type { Type } from '../../plan/operations.js';

export interface Output {
  readonly type: Type;
  readonly value: Scalar;
}

/** A pure function from input words to named outputs, with dead code gone. */
export interface Program<Name extends string = string> {
  /** In topological order: each node comes after its operands. */
  readonly nodes: readonly Node[];
  readonly outputs: Readonly<Record<Name, Output>>;
}

/**
 * The nodes that `roots` depend on, in topological order. The search stops at a node that `isLeaf`. All are of one
 * graph.
 */
export function reachable(roots: readonly Scalar[], isLeaf?: (node: Node) => boolean): Node[] {
  const found: Node[] = [];
  let isFound: Uint8Array | undefined;
  const waiting = roots.slice();
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    if (typeof node === 'number') continue;
    isFound ??= new Uint8Array(node.graph.size);
    if (isFound[node.id]) continue;
    isFound[node.id] = 1;
    found.push(node);
    if (isLeaf?.(node)) continue;
    for (let i = 0; i < node.operands.length; i++) waiting.push(node.operands[i]);
  }
  // Scanning a table by id is quicker than sorting, except where few nodes of a large graph were found.
  if (!isFound || 32 * found.length < isFound.length) return found.sort((a, b) => a.id - b.id);
  const byId = new Array<Node | undefined>(isFound.length);
  for (let i = 0; i < found.length; i++) byId[found[i].id] = found[i];
  return byId.filter((node) => node !== undefined);
}

export function rootsOf(outputs: Readonly<Record<string, Output>>): Scalar[] {
  return Object.values(outputs).map(({ value }) => value);
}

export function createProgram<Name extends string>(outputs: Record<Name, Output>): Program<Name> {
  return { nodes: reachable(rootsOf(outputs)), outputs };
}

/** Builds `roots` again with some nodes replaced. The function returned maps an old value to its new one. */
export function rewrite(
  roots: readonly Scalar[],
  replacements: ReadonlyMap<Node, Scalar>,
): <S extends Scalar>(value: S) => S {
  const rebuilt = new Map(replacements);
  const translate = <S extends Scalar>(value: S): S =>
    isConstant(value) ? value : ((rebuilt.get(value) ?? value) as S);
  for (const node of reachable(roots, (node) => replacements.has(node))) {
    if (node.op === 'input' || replacements.has(node)) continue;
    const operands = node.operands.map(translate);
    const value = STAGES_OF_OPERATIONS[node.op]
      ? node.graph.operation(node.op, operands)
      : build(node.op, operands);
    if (!isConstant(value)) value.guaranteed ??= node.guaranteed;
    rebuilt.set(node, value);
  }
  return translate;
}
