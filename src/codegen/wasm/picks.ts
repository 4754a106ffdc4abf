import { inputOf, isConstant, reachable, type Instruction, type Operand } from '../../plan/program.js';
import { planKernel, type KernelPlan } from '../kernel.js';
import { ADDRESS_OFFSET, COLUMN_BYTES } from '../memory-layout.js';

/** For each placeholder offset in the record, the bytes from the first column to the one to read. */
export type Picks = ReadonlyMap<number, Operand>;

/** Every chain of picks begins with a choice between two inputs. */
const mayPick = ({ op, operands }: Instruction): boolean =>
  op === 'select' &&
  (operands[1] as Instruction).op === 'input' &&
  (operands[2] as Instruction).op === 'input';

/**
 * A choice among columns that is the same for all particles, such as one point of a trail's history, becomes
 * one load from a column that is worked out before the loop.
 */
export function pickColumns(plan: KernelPlan): { plan: KernelPlan; picks: Picks } {
  if (plan.kind === 'birth' || !plan.nodes.some(mayPick)) return { plan, picks: new Map() };
  const columnBytes = new Map<Operand, Operand>();
  const changed = new Map<Operand, Instruction>();
  const translate = (value: Operand): Operand => changed.get(value) ?? value;
  const picks = new Map<number, Operand>();
  const firstFreeId = (plan.nodes.at(-1)?.id ?? 0) + 1;
  for (const node of plan.nodes) {
    const { id, input, op, operands } = node;
    if (input?.source === 'record' && input.offset >= 0) columnBytes.set(node, input.offset * COLUMN_BYTES);
    const [condition, yes, no] = [operands[0], columnBytes.get(operands[1]), columnBytes.get(operands[2])];
    if (
      op === 'select' &&
      !isConstant(condition) &&
      condition.isUniform &&
      yes !== undefined &&
      no !== undefined
    ) {
      const bytes: Instruction = {
        id: firstFreeId + picks.size,
        op: 'iselect',
        type: 'u32',
        operands: [condition, yes, no],
        input: undefined,
        isUniform: true,
      };
      const placeholder = ADDRESS_OFFSET - 1 - picks.size;
      columnBytes.set(node, bytes);
      picks.set(placeholder, bytes);
      changed.set(node, inputOf(id, 'f32', 'record', placeholder));
    } else if (changed.size && operands.some((operand) => changed.has(operand))) {
      changed.set(node, { ...node, operands: operands.map(translate) });
    }
  }
  if (picks.size === 0) return { plan, picks };

  const stores = plan.stores.map(({ type, value }) => ({ type, value: translate(value) }));
  const picked = planKernel(plan.kind, plan.words, stores, translate(plan.alive), translate(plan.broken));
  const read = new Set(picked.nodes.map(({ input }) => input?.offset));
  const used = new Map([...picks].filter(([placeholder]) => read.has(placeholder)));
  return { plan: { ...picked, nodes: reachable([...picked.nodes, ...used.values()]) }, picks: used };
}
