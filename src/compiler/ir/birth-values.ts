import { Stage, type Node, type Scalar, stageOf } from './graph.js';
import { reachable } from './program.js';

/** Up to this many operations cost less than a word of storage and its load. */
const RECOMPUTE_LIMIT = 3;

const isBirthValue = (node: Node): boolean => node.stage === Stage.birth;
/** A node of no stage is a constant by the time that the effect plays. */
const nodesIn = (values: readonly Scalar[]): Node[] =>
  values.filter((value): value is Node => stageOf(value) !== 0);

/** The value that `node` is a cheap function of: a colour range's four channels share one mix. */
function seedOf(node: Node): Node {
  for (let cost = 0; cost < RECOMPUTE_LIMIT && ['add', 'sub', 'mul', 'neg'].includes(node.op); cost++) {
    const [operand, other] = nodesIn(node.operands);
    if (other) break;
    node = operand;
  }
  return node;
}

/**
 * Chooses what a particle has to remember from its birth for `roots` to be worked out later. The record's
 * layout follows from this, so an effect stores nothing for a feature that it does not use.
 */
export function birthValuesOf(roots: readonly Scalar[]): Node[] {
  const needed = new Set(reachable(roots, isBirthValue).filter(isBirthValue));
  // A record holds numbers; a condition is worked out again from the numbers that it compares.
  for (const node of needed) {
    if (node.type !== 'bool') continue;
    needed.delete(node);
    for (const operand of nodesIn(node.operands)) needed.add(operand);
  }

  const seeds = new Set<Node>();
  for (const seed of [...needed].map(seedOf)) (seeds.has(seed) ? needed : seeds).add(seed);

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
