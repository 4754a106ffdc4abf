import type { EmitterPlan } from '../../plan/plan.js';
import type { Dialect, StoreShape } from './dialect.js';
import { Printer } from './print.js';
import { wordsWritten } from '../../plan/outputs.js';
import type { Program } from '../../plan/program.js';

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
 * parent, and the rest counts the births that the slot has seen. Under a cap, the three words of `Drops` follow.
 */
export const Made = { waiting: 0, born: 1, passedOver: 2, mask: 3, oneBirth: 4 } as const;

export function shapeOf({ words, step, subEmitter }: EmitterPlan): StoreShape {
  const layers = Math.ceil((words.length + (subEmitter ? (subEmitter.isCapped ? 4 : 1) : 0)) / 4);
  return {
    layers,
    movingLayers: subEmitter ? layers : Math.ceil((step ? wordsWritten(step).length : 0) / 4),
  };
}

export const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i);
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

/** Runs a program whose outputs are named by word offset, and writes them over the record's variables. */
export function assign(printer: Printer, program: Program): string {
  const { code, value, bits } = printer.print(program);
  const writes = wordsWritten(program).map(
    (_, word) => `${printer.word('record', word)} = ${bits(`${word}`)};`,
  );
  return [
    code,
    ...('isBorn' in program.outputs ? [`if (${value('isBorn')}) {`, ...writes, '}'] : writes),
  ].join('\n');
}

export function kernelOf(
  printer: Printer,
  plan: EmitterPlan,
  kind: 'birth' | 'step',
  body: string,
): KernelSource {
  const { declare, load } = printer.dialect;
  const shape = shapeOf(plan);
  const layers = upTo(kind === 'birth' ? shape.layers : shape.movingLayers);
  for (const layer of layers) printer.word('record', layer * 4);
  const text = [
    kind === 'birth' ? printer.declare('uniforms', fromTable('head.w')) : '',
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

/**
 * Runs `round` for each of the pass's rounds that the entry has, which are `tail.x`. Its schedule is at `head.w`:
 * a row for each round up to `tail.y`, whose row serves the rest too. A row has the address of the uniforms, the
 * tick less the round, and the first round that steps. So one pass plays many updates.
 */
export function forEachRound(printer: Printer, round: string): string {
  const { declare } = printer.dialect;
  return `for (${declare('u32', 'turn', 'job.z')} turn < min(job.w, tail.x); turn++) {
${declare('vec4u', 'row', 'table(head.w + min(turn, tail.y))')}
${printer.declare('uniforms', fromTable('row.x'))}
${round}
}`;
}

export function stepKernel(dialect: Dialect, plan: EmitterPlan, step: Program): KernelSource {
  const printer = new Printer(dialect);
  const round = `if (turn >= row.z) {
${dialect.declare('u32', 'argument', 'row.y + turn')}
${assign(printer, step)}
}`;
  return kernelOf(printer, plan, 'step', forEachRound(printer, round));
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
