// The outputs of each kind of program. `plan.ts` says what they mean.
import type { Type } from './operations.js';
import { numbered, type Program, type Output } from './program.js';
import type { DrawPlan } from './draw.js';

/** Every other output is an f32. */
export const OUTPUT_TYPES: Readonly<Record<string, Type | undefined>> = {
  alive: 'bool',
  broken: 'bool',
  isBorn: 'bool',
  isNew: 'bool',
  visible: 'bool',
  discard: 'bool',
  color: 'u32',
  link: 'u32',
  index: 'u32',
  indexHigh: 'u32',
  group: 'u32',
  groupHigh: 'u32',
};

export const OPTIONAL_OUTPUTS = ['size1', 'size2', 'brightness', 'indexHigh', 'group', 'groupHigh'];

const POSITION = numbered('position', 3);
const COLOR = numbered('color', 4);

export const READING_OUTPUTS = [
  ...['alive', ...POSITION, ...COLOR, 'index', 'indexHigh', 'age', 'lifetime'],
  ...[...numbered('velocity', 3), 'size0', 'size1', 'size2', 'rotation'],
];

/** Every sprite program gives these, whatever its vertices read. */
export const BATCH_COLUMNS = [...POSITION, 'size0', 'size1', 'rotation'];

/** The outputs of a sprite program. Beside the columns it gives their colour as four bytes, and a child's order. */
export function spriteOutputs({ programs }: DrawPlan, isChild: boolean): string[] {
  return [
    ...['alive', ...BATCH_COLUMNS, ...programs.columns, 'color', 'brightness'],
    ...(programs.primitive === 'strip' ? ['link'] : []),
    ...(isChild ? ['index', 'group', 'groupHigh'] : []),
  ];
}

/** The columns that a batch holds in another form: as bytes, by its frames, or once for all sprites. */
export const DERIVED_COLUMNS = /* @__PURE__ */ [
  COLOR,
  numbered('rect', 4),
  numbered('nextRect', 4),
  numbered('pivot', 2),
].flat();

/** The outputs of a birth, a step or a travel program that are words of the record, in order. */
export function wordsWritten({ outputs }: Program): Output[] {
  const words: Output[] = [];
  while (words.length in outputs) words.push(outputs[words.length]);
  return words;
}
