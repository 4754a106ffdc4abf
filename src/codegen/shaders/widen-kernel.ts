import type { EmitterPlan } from '../../plan/plan.js';
import type { Dialect } from './dialect.js';
import { Made, shapeOf, upTo, type KernelSource } from './kernels.js';
import { wordOf } from './print.js';

/**
 * Copies a child's store into one with more slots for each parent. From `head.w` on, the table has the old and the
 * new width of the child, and of each of its ancestors but the root: `depth` vec4s. A new slot is passed over if
 * the round of the last old one has been made.
 */
export function widenKernel(
  { declare, select, load }: Dialect,
  plan: EmitterPlan,
  depth: number,
): KernelSource {
  const shape = shapeOf(plan);
  const layers = upTo(shape.layers);
  const made = wordOf('result', plan.words.length);
  const body = `${declare('u32', 'rest', 'item')}
${declare('u32', 'source', '0u')}
${declare('u32', 'unit', '1u')}
${declare('u32', 'newLevels', '0u')}
for (${declare('u32', 'level', '0u')} level < ${depth}u; level++) {
${declare('vec4u', 'widths', 'table(head.w + level)')}
${declare('u32', 'place', 'rest % widths.y')}
newLevels |= u32(place >= widths.x) << level;
source += min(place, widths.x - 1u) * unit;
unit *= widths.x;
rest /= widths.y;
}
source += rest * unit;
${layers.map((layer) => declare('vec4u', `result${layer}`, load('record', shape, layer, 'source'))).join('\n')}
if (newLevels != 0u) {
${declare('bool', 'isPast', `newLevels == 1u && (${made} & ${Made.mask}u) != ${Made.waiting}u`)}
${layers.map((layer) => `result${layer} = vec4u(0u);`).join('\n')}
${made} = ${select('isPast', `${Made.passedOver}u`, '0u')};
}`;
  return { label: `widening of ${plan.name}`, body, results: shape.layers, shape, kind: 'reading' };
}
