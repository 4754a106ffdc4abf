import type { EmitterPlan, SubEmitterPlan } from '../../../plan/plan.js';
import { Columns } from '../output/columns.js';
import { planKernel, type KernelPlan } from '../../../codegen/kernel.js';
import { layOutScan, type ScanLayout } from '../children/event-scanner.js';
import { wordsWritten, DERIVED_COLUMNS } from '../../../plan/outputs.js';
import type { Output } from '../../../plan/program.js';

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
  /** Columns in a page: the record, then the counters of the scans. */
  readonly words: number;
  /** In the order of `plan.children`. */
  readonly childScans: readonly ScanLayout[];
  readonly pathScan: ScanLayout | undefined;
  readonly eventScan: ScanLayout | undefined;
  readonly spriteColumns: Columns;
  readonly readingColumns: Columns;
  readonly kernels: EmitterKernels<KernelPlan>;
}

/** The outputs of the sprite program that a batch holds. */
function spriteColumnsOf({ sprite }: EmitterPlan): Columns {
  return new Columns(
    Object.fromEntries(Object.entries(sprite.outputs).filter(([name]) => !DERIVED_COLUMNS.includes(name))),
  );
}

export function layOutEmitter(plan: EmitterPlan, emitters: readonly EmitterPlan[]): EmitterLayout {
  const { birth, step, travel, liveness, sprite, reading } = plan;
  const words = plan.words.length + plan.counters;
  const counters = Array<Output>(plan.counters).fill({ type: 'f32', value: 0 });
  const spriteColumns = spriteColumnsOf(plan);
  const readingColumns = new Columns(reading.outputs);
  const kernels = {
    birth: planKernel('birth', words, [...wordsWritten(birth), ...counters]),
    step: step && planKernel('step', words, wordsWritten(step), step.outputs.isBorn.value),
    travel: travel && planKernel('step', words, wordsWritten(travel)),
    sweep: planKernel('sweep', words, [], liveness.outputs.alive.value, liveness.outputs.broken.value),
    count: planKernel('pack', words, [], reading.outputs.alive.value),
    sprite: plan.draw && planKernel('pack', words, spriteColumns.stores, sprite.outputs.alive.value),
    reading: {
      ...planKernel('pack', words, readingColumns.stores, reading.outputs.alive.value),
      isRare: true,
    },
  };
  return {
    plan,
    words,
    childScans: plan.children.map((child) => layOutScan((emitters[child].subEmitter as SubEmitterPlan).due)),
    pathScan: plan.segment && layOutScan(plan.segment),
    eventScan: plan.events && layOutScan(plan.events),
    spriteColumns,
    readingColumns,
    kernels,
  };
}
