import { UNIFORMS } from '../../plan/layout.js';
import type { EmitterPlan, SubEmitterPlan } from '../../plan/plan.js';
import { TICK } from '../../math/time.js';
import type { Dialect, StoreShape } from './dialect.js';
import { printConstant, Printer, wordOf } from './print.js';
import { wordsWritten } from '../../plan/outputs.js';
import { numbered, type Program } from '../../plan/program.js';

/**
 * The body of a pass, for one slot. It sees its entry as `head` and `tail`, its place in it as `item`, the
 * slot as `slot`, and the pass's rounds as `job.z` up to `job.w`. It leaves `result0` and on, a vec4u each.
 */
export interface KernelSource {
  readonly label: string;
  readonly body: string;
  readonly results: number;
  /** The results go to the emitter's own store, which has this shape, or else to one made for a reading. */
  readonly shape: StoreShape;
  readonly kind: 'birth' | 'step' | 'reading';
}

/**
 * A child's record ends in one more word. Its low two bits say what became of the slot under its present
 * parent, and the rest counts the births that the slot has seen.
 */
const Made = { waiting: 0, born: 1, passedOver: 2, mask: 3, oneBirth: 4 } as const;

/** What an entry of a child's pass says of its parents. */
export const Parents = { old: 0, new: 1, newInUnusedSlots: 2 } as const;

export function shapeOf({ words, step, subEmitter }: EmitterPlan): StoreShape {
  const layers = Math.ceil((words.length + (subEmitter ? 1 : 0)) / 4);
  return {
    layers,
    movingLayers: subEmitter ? layers : Math.ceil((step ? wordsWritten(step).length : 0) / 4),
  };
}

const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i);
export const fromTable =
  (address: string) =>
  (vec4: number): string =>
    `table(${address} + ${vec4}u)`;

/** True for a slot that holds a particle, living or dead. */
export function isOccupied(printer: Printer, plan: EmitterPlan, source = 'record'): string {
  return plan.subEmitter
    ? `((${printer.word(source, plan.words.length)} & ${Made.mask}u) == ${Made.born}u)`
    : 'true';
}

/** Runs a program whose outputs are named by slot, and writes them over the record's variables. */
function assign(printer: Printer, program: Program): string {
  const { code, value, bits } = printer.print(program);
  const writes = wordsWritten(program).map(
    (_, word) => `${printer.word('record', word)} = ${bits(`${word}`)};`,
  );
  return [
    code,
    ...('isBorn' in program.outputs ? [`if (${value('isBorn')}) {`, ...writes, '}'] : writes),
  ].join('\n');
}

function kernelOf(printer: Printer, plan: EmitterPlan, kind: 'birth' | 'step', body: string): KernelSource {
  const { declare, load } = printer.dialect;
  const shape = shapeOf(plan);
  const layers = upTo(kind === 'birth' ? shape.layers : shape.movingLayers);
  for (const layer of layers) printer.word('record', layer * 4);
  const text = [
    printer.declare('uniforms', fromTable('head.w')),
    printer.declare('span', fromTable('tail.x')),
    printer.declare('record', (layer) =>
      kind === 'birth' ? 'vec4u(0u)' : load('record', shape, layer, 'slot'),
    ),
    body,
    ...layers.map((layer) => declare('vec4u', `result${layer}`, `record${layer}`)),
  ];
  return { label: `${kind} of ${plan.name}`, body: text.join('\n'), results: layers.length, shape, kind };
}

/** `tail` has the span's address and the first ordinal. */
export function birthKernel(dialect: Dialect, plan: EmitterPlan): KernelSource {
  const printer = new Printer(dialect);
  return kernelOf(
    printer,
    plan,
    'birth',
    `${dialect.declare('u32', 'argument', 'tail.y + item')}\n${assign(printer, plan.birth)}`,
  );
}

/** `tail` has the tick of round 0, which has been begun already, and the number of rounds. */
export function stepKernel(dialect: Dialect, plan: EmitterPlan, step: Program): KernelSource {
  const printer = new Printer(dialect);
  const body = `for (${dialect.declare('u32', 'turn', 'job.z')} turn < min(job.w, tail.y); turn++) {
${dialect.declare('u32', 'argument', 'tail.x + turn')}
${assign(printer, step)}
}`;
  return kernelOf(printer, plan, 'step', body);
}

/** One round of a child: a slot that holds a particle steps it, and one that waits asks its parent whether it is due. */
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
    [...numbered('passed', sources), ...numbered('count', sources)],
    'parent',
  );
  const spawnSources = subEmitter.spawnSources.map(
    ({ base, width, rounds }, i) => `if (argument - ${base}u < ${width * rounds}u) {
isDue = f32((argument - ${base}u) / ${width}u) < ${due.value(`passed${i}`)};
exists = f32((argument - ${base}u) % ${width}u) < ${due.value(`count${i}`)};
}`,
  );
  const hasParent = isOccupied(printer, parent, 'parent');
  const birth = assign(printer, plan.birth);
  const body = `if (job.z == 0u && tail.z != ${Parents.old}u) {
${made} = ${select(`tail.z == ${Parents.new}u`, `${made} & ~${Made.mask}u`, '0u')};
}
if (job.z < tail.y) {
if (${tick} != tail.x + job.z) {
${printer.word('uniforms', UNIFORMS.lag)} = asBits(f32(${tick} - tail.x - job.z - 1u) * ${printConstant('f32', TICK)} + asFloat(${offset}));
${offset} = asBits(${printConstant('f32', TICK)});
}
${tick} = tail.x + job.z;
if (${isOccupied(printer, plan)} && job.z > 0u) {
${declare('u32', 'argument', tick)}
${plan.step ? assign(printer, plan.step) : ''}
} else if ((${made} & ${Made.mask}u) == ${Made.waiting}u) {
${declare('u32', 'argument', `slot % ${subEmitter.stride}u`)}
${declare('bool', 'isDue', 'false')}
${declare('bool', 'exists', 'false')}
${printer.declare('parent', (layer) => load('parent', shapeOf(parent), layer, `slot / ${subEmitter.stride}u`))}
${due.code}
${spawnSources.join('\n')}
if (isDue && ${hasParent}) {
if (exists) {
${birth}
}
${made} += ${select('exists', `${Made.born + Made.oneBirth}u`, `${Made.passedOver}u`)};
}
}
}`;
  return kernelOf(printer, plan, 'step', body);
}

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

/** The slots that one item of a census counts. */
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
  return { label: `census of ${plan.name}`, body, results: 1, shape, kind: 'reading' };
}

/** Finds the entry of item `number` in the list at `job.x`, of `job.y` entries, and declares what a body sees. */
export function findEntry({ declare }: Dialect, number: string): string {
  return `${declare('u32', 'entry', '0u')}
for (${declare('u32', 'left', 'job.y')} left > 1u; left -= left / 2u) {
if (table(job.x + (entry + left / 2u) * 2u).x <= ${number}) { entry += left / 2u; }
}
${declare('vec4u', 'head', 'table(job.x + entry * 2u)')}
${declare('vec4u', 'tail', 'table(job.x + entry * 2u + 1u)')}
${declare('u32', 'item', `${number} - head.x`)}
${declare('u32', 'slot', 'head.z + item')}`;
}
