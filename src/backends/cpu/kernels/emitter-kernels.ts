import type { EmitterPlan, SubEmitterPlan } from '../../../plan/plan.js';
import { isConstant, type Node, type Scalar } from '../../../compiler/ir/graph.js';
import type { Output, Program } from '../../../compiler/ir/program.js';
import { Columns } from '../output/columns.js';
import { planKernel, type KernelPlan } from '../../../codegen/kernel.js';
import { spriteColumnsOf } from '../output/sprite-columns.js';
import { countersOf, layOutScan, type ScanLayout } from '../children/event-scanner.js';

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
  readonly childScans: readonly ScanLayout[];
  readonly pathScan: ScanLayout | undefined;
  readonly eventScan: ScanLayout | undefined;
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
    return condition === isBorn && input?.source === 'record' && input.offset === word;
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
  const scanner = (program: Program): ScanLayout => {
    const firstSeen = words;
    words += countersOf(program);
    return layOutScan(plan.birth.nodes[0].graph, program, firstSeen);
  };
  const childScans = plan.children.map((child) =>
    scanner((emitters[child].subEmitter as SubEmitterPlan).due),
  );
  const pathScan = plan.segment && scanner(plan.segment);
  const eventScan = plan.events && scanner(plan.events.program);
  const unseen = Array<Output>(words - plan.words.length).fill({ type: 'f32', value: 0 });

  const spriteColumns = spriteColumnsOf(plan);
  const readingColumns = new Columns(plan.reading.outputs);
  const { alive, broken } = plan.liveness.outputs;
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
  return { plan, words, childScans, pathScan, eventScan, spriteColumns, readingColumns, kernels };
}
