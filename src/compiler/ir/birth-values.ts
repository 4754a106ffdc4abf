import { Stage, type Node, type Scalar, stageOf } from './graph.js';
import { reachable } from './program.js';

/** Up to this many operations cost less than a word of storage and its load. */
const RECOMPUTE_LIMIT = 3;

const isBirthValue = (node: Node): boolean => node.stage === Stage.birth;
/** A node with no stage is a constant at run time, so it is never stored. */
const nodesIn = (values: readonly Scalar[]): Node[] =>
  values.filter((value): value is Node => stageOf(value) !== 0);

/**
 * The earlier value from which `node` can be recomputed cheaply. A colour range's four channels, for example, share
 * one mix.
 */
function cheapSourceOf(node: Node): Node {
  for (let cost = 0; cost < RECOMPUTE_LIMIT && ['add', 'sub', 'mul', 'neg'].includes(node.op); cost++) {
    const [operand, other] = nodesIn(node.operands);
    if (other) break;
    node = operand;
  }
  return node;
}

/**
 * Chooses the birth values that a particle must store so that `roots` can be computed later. They decide the layout
 * of its record, so an effect stores nothing for a feature that it does not use.
 */
export function birthValuesOf(roots: readonly Scalar[]): Node[] {
  const needed = new Set(reachable(roots, isBirthValue).filter(isBirthValue));
  // A record holds only numbers, so a condition is recomputed from the numbers that it compares.
  for (const node of needed) {
    if (node.type !== 'bool') continue;
    needed.delete(node);
    for (const operand of nodesIn(node.operands)) needed.add(operand);
  }

  const seeds = new Set<Node>();
  for (const seed of [...needed].map(cheapSourceOf)) (seeds.has(seed) ? needed : seeds).add(seed);

  const stored = new Set<Node>();
  const costOf = (node: Node, budget: number): number => {
    if (stored.has(node)) return 0;
    if (node.op === 'input' || budget === 0) return Infinity;
    return nodesIn(node.operands).reduce((cost, operand) => cost + costOf(operand, budget - 1), 1);
  };
  for (const node of [...needed].sort((a, b) => a.id - b.id)) {
    if (costOf(node, RECOMPUTE_LIMIT) > RECOMPUTE_LIMIT) stored.add(node);
  }
  return reachable(roots, (node) => stored.has(node)).filter((node) => stored.has(node));
}
