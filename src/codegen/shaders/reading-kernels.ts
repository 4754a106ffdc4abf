import type { EmitterPlan } from '../../plan/plan.js';
import type { Dialect } from './dialect.js';
import { Drops, dropsWord } from './dropped-children.js';
import { fromTable, isOccupied, Made, shapeOf, upTo, type KernelSource } from './kernels.js';
import { Printer, wordOf } from './print.js';

/** The words of a reading before the particle's own. */
export const READING = { alive: 0, broken: 1, births: 2, fields: 3 } as const;

export function readingFields(plan: EmitterPlan): string[] {
  return Object.keys(plan.reading.outputs).filter((name) => name !== 'alive');
}

/** The two digits of a slot's count of dropped births, if it has one. In a reading they follow the fields. */
const dropsOf = (printer: Printer, plan: EmitterPlan): string[] =>
  plan.subEmitter?.isCapped ? [Drops.low, Drops.high].map((word) => dropsWord(printer, plan, word)) : [];

/** `tail` has the first slot to read, and 0 if these are out of use and only their counts matter. */
export function readingKernel(dialect: Dialect, plan: EmitterPlan): KernelSource {
  const printer = new Printer(dialect);
  const [reading, liveness] = [printer.print(plan.reading), printer.print(plan.liveness, ['broken'])];
  const holds = `tail.y != 0u && ${isOccupied(printer, plan)}`;
  const words = [
    `u32(${holds} && ${reading.value('alive')})`,
    `u32(${holds} && ${liveness.value('broken')})`,
    plan.subEmitter ? `${wordOf('record', plan.words.length)} / ${Made.oneBirth}u` : '0u',
    ...readingFields(plan).map(reading.bits),
    ...dropsOf(printer, plan),
  ];
  const shape = shapeOf(plan);
  const results = upTo(Math.ceil(words.length / 4)).map((layer) =>
    dialect.declare('vec4u', `result${layer}`, `vec4u(${upTo(4).map((i) => words[layer * 4 + i] ?? '0u')})`),
  );
  const body = [
    printer.declare('uniforms', fromTable('head.w')),
    printer.declare('record', (layer) => dialect.load('record', shape, layer, 'tail.x + item')),
    reading.code,
    liveness.code,
    ...results,
  ];
  return {
    label: `reading of ${plan.name}`,
    body: body.join('\n'),
    results: results.length,
    shape,
    kind: 'reading',
  };
}

/** The slots that one item of a live count counts. */
export const COUNT_BLOCK = 256;

/**
 * `tail` has the first slot of a run, its length, and 0 if it is out of use. The first word of a result counts a
 * block's living, and the next two are the digits of its dropped births: a u32 and an f32.
 */
export function countKernel(dialect: Dialect, plan: EmitterPlan): KernelSource {
  const { declare, load } = dialect;
  const printer = new Printer(dialect);
  const shape = shapeOf(plan);
  const reading = printer.print(plan.reading, ['alive']);
  const [low, high] = dropsOf(printer, plan);
  const isLiving = `tail.z != 0u && ${isOccupied(printer, plan)} && ${reading.value('alive')}`;
  const body = `${printer.declare('uniforms', fromTable('head.w'))}
${declare('vec4u', 'result0', 'vec4u(0u)')}
for (${declare('u32', 'place', `item * ${COUNT_BLOCK}u`)} place < min((item + 1u) * ${COUNT_BLOCK}u, tail.y); place++) {
${printer.declare('record', (layer) => load('record', shape, layer, 'tail.x + place'))}
${reading.code}
result0.x += u32(${isLiving});
${low ? `result0.y += u32(asFloat(${low}));\nresult0.z = asBits(asFloat(result0.z) + asFloat(${high}));` : ''}
}`;
  return { label: `live count of ${plan.name}`, body, results: 1, shape, kind: 'reading' };
}
