import type { DrawPlan } from '../../plan/plan.js';
import type { SpriteBatch, Vectors } from '../../render/batches.js';
import type { Table } from './table.js';
import { numbered, inputOf, type Program } from '../../plan/program.js';
import { OUTPUT_TYPES, isStrip } from '../../plan/outputs.js';

/** What decides a batch's program and texture. */
export interface Style
  extends
    Pick<SpriteBatch, 'emitter' | 'texture'>,
    Pick<DrawPlan, 'type' | 'blend' | 'sizeUnit' | 'sort' | 'pivot' | 'blendFrames'> {
  readonly hasFrames: boolean;
}

/** A batch on its way into a table. */
export interface Transfer {
  readonly batch: SpriteBatch;
  readonly table: Table;
  /** For each sprite of the batch, the word at which it begins. */
  readonly starts: Uint32Array;
}

/** Some outputs of a sprite program, and how to fill them in, from the word `offset` of each sprite on. */
export interface Field {
  readonly names: readonly string[];
  write(transfer: Transfer, offset: number): void;
}

function copy(
  { batch: { count }, table: { floats }, starts }: Transfer,
  offset: number,
  column: Float32Array,
): void {
  for (let i = 0; i < count; i++) floats[starts[i] + offset] = column[i];
}

const scalar = (
  name: string,
  key: 'width' | 'height' | 'rotation' | 'frame' | 'stretch' | 'along',
): Field => ({
  names: [name],
  write: (transfer, offset) => copy(transfer, offset, transfer.batch[key] as Float32Array),
});

const vector = (name: 'position' | 'direction' | 'right' | 'up'): Field => ({
  names: numbered(name, 3),
  write(transfer, offset) {
    const { x, y, z } = name === 'position' ? transfer.batch : (transfer.batch[name] as Vectors);
    [x, y, z].forEach((column, axis) => copy(transfer, offset + axis, column));
  },
});

const COLOR: Field = {
  names: numbered('color', 4),
  write({ batch: { count, color, brightness }, table: { floats }, starts }, offset) {
    for (let i = 0; i < count; i++) {
      const at = starts[i] + offset;
      const gain = brightness ? brightness[i] : 1;
      for (let k = 0; k < 3; k++) floats[at + k] = (color[i * 4 + k] / 255) * gain;
      floats[at + 3] = color[i * 4 + 3] / 255;
    }
  },
};

const rect = (name: string, ahead: number): Field => ({
  names: numbered(name, 4),
  write({ batch, table: { floats }, starts }, offset) {
    const { count, frames, frame } = batch as Required<SpriteBatch>;
    const length = frames.length / 4;
    for (let i = 0; i < count; i++) {
      const from = ((Math.min(Math.max(0, Math.floor(frame[i])), length - 1) + ahead) % length) * 4;
      for (let k = 0; k < 4; k++) floats[starts[i] + offset + k] = frames[from + k];
    }
  },
});

const LINK: Field = {
  names: ['link'],
  write({ batch, table: { integers }, starts }, offset) {
    const { count, joins } = batch as Required<SpriteBatch>;
    for (let i = 0, link = 0; i < count; link += joins[i++] ? 1 : 2) integers[starts[i] + offset] = link;
  },
};

/** Only what the style uses goes up. */
export function fieldsOf({ type, hasFrames, blendFrames }: Style): Field[] {
  const common = [vector('position'), scalar('size0', 'width'), COLOR];
  if (isStrip(type)) return [...common, scalar('along', 'along'), LINK];
  return [
    ...common,
    scalar('size1', 'height'),
    ...(type === 'quad' ? [vector('right'), vector('up')] : [scalar('rotation', 'rotation')]),
    ...(type === 'stretched' ? [vector('direction'), scalar('stretch', 'stretch')] : []),
    ...(hasFrames ? [rect('rect', 0)] : []),
    ...(blendFrames ? [rect('nextRect', 1), scalar('frame', 'frame')] : []),
  ];
}

/** A sprite program that only reads these outputs back from the table. */
export function programOf(names: readonly string[]): Program {
  const instructions = names.map((name, word) => inputOf(word, OUTPUT_TYPES[name] ?? 'f32', 'span', word));
  const outputs = instructions.map((value, word) => [names[word], { type: value.type, value }]);
  return { instructions, outputs: { ...Object.fromEntries(outputs), alive: { type: 'bool', value: 1 } } };
}
