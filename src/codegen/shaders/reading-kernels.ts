import type { EmitterPlan } from '../../plan/plan.js';
import type { Dialect } from './dialect.js';
import { fromTable, isOccupied, Made, shapeOf, upTo, type KernelSource } from './kernels.js';
import { Printer, wordOf } from './print.js';

/** The words of a reading before the particle's own. */
export const READING = { alive: 0, broken: 1, births: 2, fields: 3 } as const;

export function readingFields(plan: EmitterPlan): string[] {
  return Object.keys(plan.reading.outputs).filter((name) => name !== 'alive');
}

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

/** `tail` has the first slot of a run and its length. The first word of a result counts a block's living. */
export function countKernel(dialect: Dialect, plan: EmitterPlan): KernelSource {
  const { declare, load } = dialect;
  const printer = new Printer(dialect);
  const shape = shapeOf(plan);
  const reading = printer.print(plan.reading, ['alive']);
  const isLiving = `${isOccupied(printer, plan)} && ${reading.value('alive')}`;
  const body = `${printer.declare('uniforms', fromTable('head.w'))}
${declare('vec4u', 'result0', 'vec4u(0u)')}
for (${declare('u32', 'place', `item * ${COUNT_BLOCK}u`)} place < min((item + 1u) * ${COUNT_BLOCK}u, tail.y); place++) {
${printer.declare('record', (layer) => load('record', shape, layer, 'tail.x + place'))}
${reading.code}
result0.x += u32(${isLiving});
}`;
  return { label: `live count of ${plan.name}`, body, results: 1, shape, kind: 'reading' };
}
