import type { EmitterPlan, LineagePlan } from '../../../plan/plan.js';
import { isConstant, type Node, type Scalar } from '../../../compiler/ir/graph.js';
import type { Output, Program } from '../../../compiler/ir/program.js';
import { Columns } from '../output/columns.js';
import { planKernel, type KernelPlan } from '../../../codegen/kernel.js';
import { spriteColumnsOf } from '../output/sprite-columns.js';
import { countersOf, planWatch, type WatchPlan } from '../children/event-scanner.js';

export interface EmitterKernels<K> {
  readonly birth: K;
  readonly step: K | undefined;
  readonly travel: K | undefined;
  readonly sweep: K;
  readonly count: K;
  readonly sprite: K | undefined;
  readonly reading: K;
}

export interface EmitterLayout {
  readonly plan: EmitterPlan;
  /** Columns in a page: the record, then the words of the watches. */
  readonly words: number;
  /** In the order of `plan.children`. */
  readonly childWatches: readonly WatchPlan[];
  readonly legWatch: WatchPlan | undefined;
  readonly eventWatch: WatchPlan | undefined;
  readonly spriteColumns: Columns;
  readonly readingColumns: Columns;
  readonly kernels: EmitterKernels<KernelPlan>;
}

/** A step keeps every word of a particle that is not yet born. One test for a group saves a choice for each word. */
function planStep(words: number, outputs: readonly Output[]): KernelPlan {
  const choices = outputs.map(({ value }) =>
    !isConstant(value) && value.op === 'select' ? value.operands : [],
  );
  const [isBorn] = choices[0];
  const keepsOtherwise = ([condition, , otherwise]: readonly Scalar[], word: number): boolean => {
    const input = (otherwise as Node | undefined)?.input;
    return condition === isBorn && input?.source === 'record' && input.slot === word;
  };
  if (!choices.every(keepsOtherwise)) return planKernel('step', words, outputs);
  return planKernel(
    'step',
    words,
    choices.map(([, value]) => ({ type: 'f32', value })),
    isBorn,
  );
}

export function layOutEmitter(plan: EmitterPlan, emitters: readonly EmitterPlan[]): EmitterLayout {
  let words = plan.words.length;
  const watch = (program: Program): WatchPlan => {
    const firstSeen = words;
    words += countersOf(program);
    return planWatch(plan.birth.nodes[0].graph, program, firstSeen);
  };
  const childWatches = plan.children.map((child) => watch((emitters[child].lineage as LineagePlan).due));
  const legWatch = plan.leg && watch(plan.leg);
  const eventWatch = plan.events && watch(plan.events.program);
  const unseen = Array<Output>(words - plan.words.length).fill({ type: 'f32', value: 0 });

  const spriteColumns = spriteColumnsOf(plan);
  const readingColumns = new Columns(plan.reading.outputs);
  const { alive, broken } = plan.census.outputs;
  const kernels = {
    birth: planKernel('birth', words, [...Object.values(plan.birth.outputs), ...unseen]),
    step: plan.step && planStep(words, Object.values(plan.step.outputs)),
    travel: plan.travel && planKernel('step', words, Object.values(plan.travel.outputs)),
    sweep: planKernel('sweep', words, [], alive.value, broken.value),
    count: planKernel('pack', words, [], plan.reading.outputs.alive.value),
    sprite: plan.draw && planKernel('pack', words, spriteColumns.stores, plan.sprite.outputs.alive.value),
    reading: {
      ...planKernel('pack', words, readingColumns.stores, plan.reading.outputs.alive.value),
      isRare: true,
    },
  };
  return { plan, words, childWatches, legWatch, eventWatch, spriteColumns, readingColumns, kernels };
}
