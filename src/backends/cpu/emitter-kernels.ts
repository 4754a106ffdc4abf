import type { EmitterPlan, LineagePlan } from '../../compile/plan.js';
import { add, iand, ior, mul, shl, toBits } from '../../ir/builder.js';
import { isConstant, type F32, type U32 } from '../../ir/graph.js';
import { saturate } from '../../ir/library/scalar.js';
import type { Output, Program } from '../../ir/program.js';
import { Columns } from './columns.js';
import { planKernel, type KernelPlan } from './kernel.js';
import { countersOf, planWatch, type WatchPlan } from './watch.js';

export interface EmitterKernels<K> {
  readonly birth: K;
  readonly step: K | undefined;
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
  readonly spriteColumns: Columns;
  readonly readingColumns: Columns;
  readonly kernels: EmitterKernels<KernelPlan>;
}

function packColor(channels: readonly F32[]): U32 {
  const bytes = channels.map((channel) => {
    const [low, high] = (!isConstant(channel) && channel.guaranteed) || [-1, 2];
    // Adding 2²³ rounds to a whole number, and leaves it in the float's lowest byte.
    return toBits(add(mul(low >= 0 && high <= 1 ? channel : saturate(channel), 255), 2 ** 23));
  });
  return bytes.reduce((packed, byte, i) => ior(packed, i ? shl(byte, 8 * i) : iand(byte, 0xff)), 0);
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
  const unseen = Array<Output>(words - plan.words.length).fill({ type: 'f32', value: 0 });

  const { color0, color1, color2, color3, ...geometry } = plan.sprite.outputs;
  const color = packColor([color0, color1, color2, color3].map(({ value }) => value as F32));
  const spriteColumns = new Columns(plan.draw ? { ...geometry, color: { type: 'u32', value: color } } : {});
  const readingColumns = new Columns(plan.reading.outputs);
  const { alive, broken } = plan.census.outputs;
  const kernels = {
    birth: planKernel('birth', words, [...Object.values(plan.birth.outputs), ...unseen]),
    step: plan.step && planKernel('step', words, Object.values(plan.step.outputs)),
    sweep: planKernel('sweep', words, [], alive.value, broken.value),
    count: planKernel('pack', words, [], alive.value),
    sprite: plan.draw && planKernel('pack', words, spriteColumns.stores, geometry.alive.value),
    reading: planKernel('pack', words, readingColumns.stores, plan.reading.outputs.alive.value),
  };
  return { plan, words, childWatches, legWatch, spriteColumns, readingColumns, kernels };
}
