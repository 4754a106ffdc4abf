// A particle's size and colour.
import type { Value } from '../../compiler/modules/values/schema.js';
import { short } from '../shared/numbers.js';
import { tinted } from '../shared/colors.js';
import { bySpeed, paceOf } from './by-speed.js';
import { type Paint, readColor } from './colors.js';
import type { Draft } from './draft.js';
import { type Generator, readSides, valueOf } from './generators.js';
import { colorPhaseOf, startValueOf } from './spawn.js';
import { lastOf } from './system.js';
import { product } from './terms.js';

/** A size as it starts, and what multiplies that later. Each is one number, or one for each side. */
export interface Size {
  readonly start: Value;
  /** `over` stands for the life. */
  factor(over: string): Value;
}

const oneOrAll = (values: Value[]): Value => (values.length === 1 ? values[0] : values);

/** Of the first `sides` of x, y and z. */
export function sizeOf(draft: Draft, sides: number): Size {
  const { system, attributes } = draft;
  const kept = (generators: Generator[]): Generator[] => generators.slice(0, sides);
  const starts = kept(readSides(system.field.get('startSize'), 1));
  const growth = draft.growth.slice(0, sides).map(short);
  const isEven = growth.every((x) => Math.abs(x - growth[0]) < 1e-4 * x);
  let start = oneOrAll(starts.map((side) => startValueOf(draft, side, isEven ? growth[0] : 1)));
  if (starts.some(({ pieces }) => pieces)) start = attributes.term('startSize', start);

  const behavior = lastOf(system, 'SizeOverLife', 'SizeBySpeed');
  const changes = behavior ? kept(readSides(behavior.get('size'))) : [];
  const isBySpeed = behavior?.get('type').text() === 'SizeBySpeed';
  const fixed = isBySpeed ? oneOrAll(changes.map((side) => bySpeed(draft, behavior, side))) : 1;
  return {
    start: product(start, isEven ? 1 : growth, fixed),
    factor: (over) => (behavior && !isBySpeed ? oneOrAll(changes.map((side) => valueOf(side, over))) : 1),
  };
}

export interface Color {
  readonly start: Value;
  factor(over: string): Value;
}

const isWhite = (color: Value): boolean => color === '#ffffff';

export function colorProduct(...factors: Value[]): Value | undefined {
  const rest = factors.filter((factor) => factor !== 1 && !isWhite(factor));
  return rest.length > 1 ? { multiply: rest } : rest[0];
}

/** `paint` serves each factor, and `tint` multiplies the start colour alone. */
export function colorOf(draft: Draft, paint: Paint, tint: readonly number[]): Color {
  const { system, attributes } = draft;
  let isTimed = false;
  let start = readColor(system.field.get('startColor'), {
    isLive: false,
    paint: (color) => paint(tinted(color, tint)),
    over() {
      const phase = colorPhaseOf(draft);
      isTimed = typeof phase === 'string';
      return phase;
    },
  });
  if (isTimed) start = attributes.add('startColor', start);

  const behavior = lastOf(system, 'ColorOverLife', 'ColorBySpeed');
  if (!behavior) return { start, factor: () => 1 };
  const field = behavior.get('color');
  if (behavior.get('type').text() === 'ColorOverLife')
    return { start, factor: (over) => readColor(field, { isLive: true, paint, over: () => over }) };
  // Past its range a gradient is back at its first key.
  const { pace, mayLeave } = paceOf(draft, behavior);
  const over = mayLeave && typeof pace === 'string' ? `${pace} > 1 ? 0 : ${pace}` : pace;
  const factor = readColor(field, { isLive: true, paint, over: () => over });
  return { start: colorProduct(start, factor) ?? start, factor: () => 1 };
}
