import type { EmitterPlan } from '../../compile/plan.js';
import { add, iand, ior, mul, shl, toBits } from '../../ir/builder.js';
import { isConstant, type F32, type U32 } from '../../ir/graph.js';
import { saturate } from '../../ir/library/scalar.js';
import { Columns } from './columns.js';
import { planKernel, type KernelPlan } from './kernel.js';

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

export function layOutEmitter(plan: EmitterPlan): EmitterLayout {
  const words = plan.words.length;
  const { color0, color1, color2, color3, ...geometry } = plan.sprite.outputs;
  const color = packColor([color0, color1, color2, color3].map(({ value }) => value as F32));
  const spriteColumns = new Columns(plan.draw ? { ...geometry, color: { type: 'u32', value: color } } : {});
  const readingColumns = new Columns(plan.reading.outputs);
  const { alive, broken } = plan.census.outputs;
  const kernels = {
    birth: planKernel('birth', words, Object.values(plan.birth.outputs)),
    step: plan.step && planKernel('step', words, Object.values(plan.step.outputs)),
    sweep: planKernel('sweep', words, [], alive.value, broken.value),
    count: planKernel('pack', words, [], alive.value),
    sprite: plan.draw && planKernel('pack', words, spriteColumns.stores, geometry.alive.value),
    reading: planKernel('pack', words, readingColumns.stores, alive.value),
  };
  return { plan, spriteColumns, readingColumns, kernels };
}
