import { Evaluator } from '../../plan/evaluator.js';
import { UNIFORMS } from '../../plan/layout.js';
import type { SubEmitterPlan } from '../../plan/plan.js';
import { isConstant, reachable, type Instruction, type Operand } from '../../plan/program.js';

/**
 * The slots that a parent needs for a child whose last burst has a count that follows from the params alone. The
 * plan's stride is for the highest count that they allow, which is seldom the one in use.
 */
export class ChildWidth {
  width = 0;
  private readonly inputs: { uniforms?: Float64Array } = {};

  private constructor(
    private readonly count: Evaluator,
    private readonly base: number,
    private readonly most: number,
  ) {
    this.reset();
  }

  static of({ spawnSources, due, stride }: SubEmitterPlan, data: readonly number[]): ChildWidth | undefined {
    const last = spawnSources.at(-1);
    if (last?.rounds !== 1) return undefined;
    const { type, value } = due.program.outputs[`count${spawnSources.length - 1}`];
    const needed = reachable([value]);
    const readsMore = ({ input }: Instruction): boolean | undefined =>
      input && (input.source !== 'uniforms' || input.offset < UNIFORMS.params);
    if (isConstant(value) || needed.some(readsMore)) return undefined;
    // An evaluator runs a whole program, so this is made into one of its own.
    const copies = new Map<Operand, Instruction>();
    needed.forEach((each, id) =>
      copies.set(each, { ...each, id, operands: each.operands.map((x) => copies.get(x) ?? x) }),
    );
    const outputs = { value: { type, value: copies.get(value) as Instruction } };
    const count = new Evaluator({ instructions: [...copies.values()], outputs }, data, true);
    return new ChildWidth(count, last.base, stride);
  }

  reset(): void {
    this.width = this.base + 1;
  }

  /** Grows to hold the count under these uniforms, and says whether it had to. */
  cover(uniforms: Float64Array): boolean {
    if (this.width >= this.most) return false;
    this.inputs.uniforms = uniforms;
    const needed = this.base + Math.ceil(this.count.run(this.inputs));
    if (!(needed > this.width)) return false;
    // In steps, so that a param that creeps up does not remake the stores in every frame.
    this.width = Math.min(this.most, Math.max(needed, Math.ceil(this.width * 1.25)));
    return true;
  }
}
