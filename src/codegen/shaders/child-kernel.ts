import { TICK } from '../../math/time.js';
import { UNIFORMS } from '../../plan/layout.js';
import type { EmitterPlan, SubEmitterPlan } from '../../plan/plan.js';
import { numbered } from '../../plan/program.js';
import { RANK_STEP, RANKS } from '../../plan/child-thinning.js';
import type { Dialect } from './dialect.js';
import { countDrops, resetDrops } from './dropped-children.js';
import { assign, forEachRound, isOccupied, kernelOf, Made, shapeOf, type KernelSource } from './kernels.js';
import { printConstant, Printer } from './print.js';

/** What an entry of a child's pass says of its parents, in the low bits of `tail.z`. The rest is the slots of each. */
export const Parents = { old: 0, new: 1, newInUnusedSlots: 2 } as const;
export const PARENTS_BITS = 2;

/** The rounds of a child. In each, a slot that holds a particle steps it, and one that waits asks its parent whether it is due. */
export function childKernel(
  dialect: Dialect,
  plan: EmitterPlan,
  subEmitter: SubEmitterPlan,
  parent: EmitterPlan,
): KernelSource {
  const { declare, select, load } = dialect;
  const printer = new Printer(dialect);
  const made = printer.word('record', plan.words.length);
  const [tick, offset] = [printer.word('uniforms', UNIFORMS.tick), printer.word('uniforms', UNIFORMS.offset)];
  const sources = subEmitter.spawnSources.length;
  const due = printer.print(
    subEmitter.due.program,
    ['share', ...numbered('passed', sources), ...numbered('count', sources)],
    'parent',
  );
  const keepsChild = (number: string): string =>
    `f32(((${number}) * ${RANK_STEP}u) >> 8u) <= ${due.value('share')} * ${printConstant('f32', RANKS)}`;
  const spawnSources = subEmitter.spawnSources.map(
    ({ base, width, rounds, countsExcess }, i) => `if (argument - ${base}u < ${width * rounds}u) {
isDue = f32((argument - ${base}u) / ${width}u) < ${due.value(`passed${i}`)};
exists = f32((argument - ${base}u) % ${width}u) < ${due.value(`count${i}`)} && ${keepsChild(countsExcess ? `argument - ${base}u + 1u` : `(argument - ${base}u) % ${width}u`)};
}`,
  );
  const hasParent = isOccupied(printer, parent, 'parent');
  const birth = assign(printer, plan.birth);
  const isUsed = `parentage == ${Parents.new}u`;
  const isWaiting = `(${made} & ${Made.mask}u) == ${Made.waiting}u`;
  // A slot that counts drops goes on asking its parent after its own birth.
  const counting = subEmitter.isCapped ? subEmitter.spawnSources : [];
  const counters = counting.map(({ base }) => `slot % width == ${base}u`);
  const counts = counting.map(
    (source, i) => `if (${counters[i]} && ${hasParent}) {
${countDrops(printer, plan, source, due.value(`passed${i}`), due.value(`count${i}`))}
}
`,
  );
  const round = `if (${tick} != row.y + turn) {
${printer.word('uniforms', UNIFORMS.lag)} = asBits(f32(${tick} - row.y - turn - 1u) * ${printConstant('f32', TICK)} + asFloat(${offset}));
${offset} = asBits(${printConstant('f32', TICK)});
}
${tick} = row.y + turn;
if (${isOccupied(printer, plan)} && turn >= row.z) {
${declare('u32', 'argument', tick)}
${plan.step ? assign(printer, plan.step) : ''}
}
if (${[isWaiting, ...counters].join(' || ')}) {
${declare('u32', 'argument', 'slot % width')}
${declare('bool', 'isDue', 'false')}
${declare('bool', 'exists', 'false')}
${printer.declare('parent', (layer) => load('parent', shapeOf(parent), layer, 'slot / width'))}
${due.code}
${spawnSources.join('\n')}
${counts.join('')}if (isDue && ${isWaiting} && ${hasParent}) {
if (exists) {
${birth}
}
${made} += ${select('exists', `${Made.born + Made.oneBirth}u`, `${Made.passedOver}u`)};
}
}`;
  const body = `${declare('u32', 'width', `tail.z >> ${PARENTS_BITS}u`)}
${declare('u32', 'parentage', `tail.z & ${2 ** PARENTS_BITS - 1}u`)}
if (job.z == 0u && parentage != ${Parents.old}u) {
${made} = ${select(isUsed, `${made} & ~${Made.mask}u`, '0u')};
${subEmitter.isCapped ? resetDrops(printer, plan, isUsed) : ''}
}
${forEachRound(printer, round)}`;
  return kernelOf(printer, plan, 'step', body);
}
