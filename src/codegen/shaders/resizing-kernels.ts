// Kernels that remake a child's store with more or fewer slots.
import type { EmitterPlan } from '../../plan/plan.js';
import type { Dialect } from './dialect.js';
import { Drops, DROPS_RADIX } from './dropped-children.js';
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

/** The parents whose counts one item of a fold adds up. So many low digits of `Drops` fit a u32. */
export const FOLD_BLOCK = 256;

/**
 * Adds up the counts that lie in slots out of use, so that those can be freed. `tail` has the first slot of a run,
 * the particles of the root that it belongs to, and the slots of each.
 */
export function foldKernel({ declare, load }: Dialect, plan: EmitterPlan): KernelSource {
  const shape = shapeOf(plan);
  const made = plan.words.length;
  const read = (word: number): string => `${load('record', shape, word >> 2, 'source')}.${'xyzw'[word & 3]}`;
  const [sum, low, high] = [0, Drops.low, Drops.high].map((word) => wordOf('result', made + word));
  const { isCapped } = plan.subEmitter ?? {};
  const drops = `${low} += u32(asFloat(${read(made + Drops.low)}));
${high} = asBits(asFloat(${high}) + asFloat(${read(made + Drops.high)}));`;
  const carry = `${high} = asBits(asFloat(${high}) + f32(${low} / ${DROPS_RADIX}u));
${low} = asBits(f32(${low} % ${DROPS_RADIX}u));`;
  const body = `${upTo(shape.layers)
    .map((layer) => declare('vec4u', `result${layer}`, 'vec4u(0u)'))
    .join('\n')}
${declare('u32', 'first', `item / tail.z * ${FOLD_BLOCK}u`)}
for (${declare('u32', 'root', 'first')} root < min(first + ${FOLD_BLOCK}u, tail.y); root++) {
${declare('u32', 'source', 'tail.x + root * tail.z + item % tail.z')}
${sum} += ${read(made)} & ~${Made.mask}u;
${isCapped ? drops : ''}
}
${isCapped ? carry : ''}`;
  return { label: `folding of ${plan.name}`, body, results: shape.layers, shape, kind: 'reading' };
}
