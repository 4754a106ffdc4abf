import { iselect } from '../../compiler/ir/builder.js';
import {
  isConstant,
  Stage,
  stageOf,
  type Bool,
  type Node,
  type Scalar,
  type U32,
} from '../../compiler/ir/graph.js';
import { reachable, rewrite } from '../../compiler/ir/program.js';
import { planKernel, type KernelPlan } from '../kernel.js';
import { ADDRESS_OFFSET, COLUMN_BYTES } from '../memory-layout.js';

/** For each stand-in slot of the record, the bytes from the first column to the one to read. */
export type Picks = ReadonlyMap<number, U32>;

/**
 * A choice among columns that is the same for all particles, such as one point of a trail's history, becomes
 * one load from a column that is worked out before the loop.
 */
export function pickColumns(plan: KernelPlan): { plan: KernelPlan; picks: Picks } {
  const offsets = new Map<Scalar, U32>();
  const replacements = new Map<Node, Scalar>();
  const picks = new Map<number, U32>();
  for (const node of plan.kind === 'birth' ? [] : plan.nodes) {
    const { input, op, operands } = node;
    if (input?.source === 'record' && input.offset >= 0) offsets.set(node, input.offset * COLUMN_BYTES);
    if (op !== 'select' || stageOf(operands[0]) !== Stage.instance) continue;
    const [yes, no] = [offsets.get(operands[1]), offsets.get(operands[2])];
    if (yes === undefined || no === undefined) continue;
    const offset = ADDRESS_OFFSET - 1 - picks.size;
    offsets.set(node, iselect(operands[0] as Bool, yes, no));
    picks.set(offset, offsets.get(node) as U32);
    replacements.set(node, node.graph.input('f32', 'record', offset, Stage.particle));
  }
  if (picks.size === 0) return { plan, picks };

  const translate = rewrite(
    [...plan.stores.map(({ value }) => value), plan.alive, plan.broken],
    replacements,
  );
  const stores = plan.stores.map(({ type, value }) => ({ type, value: translate(value) }));
  const picked = planKernel(plan.kind, plan.words, stores, translate(plan.alive), translate(plan.broken));
  const used = new Map(
    [...picks].filter(([offset]) => picked.nodes.some(({ input }) => input?.offset === offset)),
  );
  const nodes = reachable([...picked.nodes, ...[...used.values()].filter((offset) => !isConstant(offset))]);
  return { plan: { ...picked, nodes }, picks: used };
}
