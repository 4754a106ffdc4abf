// The outputs of each kind of program. `plan.ts` says what they mean.
import type { Type } from './operations.js';
import type { DrawPlan } from './plan.js';
import { numbered, type Program, type Output } from './program.js';

/** Every other output is an f32. */
export const OUTPUT_TYPES: Readonly<Record<string, Type | undefined>> = {
  alive: 'bool',
  broken: 'bool',
  isBorn: 'bool',
  isNew: 'bool',
  color: 'u32',
  link: 'u32',
  index: 'u32',
  indexHigh: 'u32',
  group: 'u32',
  groupHigh: 'u32',
};

export const OPTIONAL_OUTPUTS = ['size1', 'brightness', 'indexHigh', 'group', 'groupHigh'];

const POSITION = numbered('position', 3);
const COLOR = numbered('color', 4);

export const READING_OUTPUTS = [
  ...['alive', ...POSITION, ...COLOR, 'index', 'indexHigh', 'age', 'lifetime'],
  ...[...numbered('velocity', 3), 'size0', 'size1', 'rotation'],
];

export function isStrip(type: string | undefined): boolean {
  return type === 'ribbon' || type === 'trail';
}

/** The outputs of a sprite program that every renderer takes. */
export function geometryOutputs({ type, frames }: DrawPlan): string[] {
  return [
    ...['alive', ...POSITION, 'size0', 'size1', 'rotation'],
    ...(frames ? ['frame'] : []),
    ...(isStrip(type) ? ['along', 'link'] : []),
    ...(type === 'stretched' ? [...numbered('direction', 3), 'stretch'] : []),
    ...(type === 'quad' ? [...numbered('right', 3), ...numbered('up', 3)] : []),
  ];
}

/** Those for a shader: the colour as floats, and the rectangles of a flipbook's frames. */
export function shaderOutputs({ frames, blendFrames }: DrawPlan): string[] {
  return [...COLOR, ...numbered('rect', frames ? 4 : 0), ...numbered('nextRect', blendFrames ? 4 : 0)];
}

/** Those for a batch of the CPU: the colour as four bytes, and what a child's sprites are sorted by. */
export function batchOutputs(isChild: boolean): string[] {
  return [...(isChild ? ['index', 'group', 'groupHigh'] : []), 'color', 'brightness'];
}

/** The outputs of a birth, a step or a travel program that are words of the record, in order. */
export function wordsWritten({ outputs }: Program): Output[] {
  const words: Output[] = [];
  while (words.length in outputs) words.push(outputs[words.length]);
  return words;
}
