import * as v from 'valibot';
import {
  described,
  either,
  expected,
  hexColor,
  list,
  number,
  object,
  text,
  type Schema,
} from '../modules/schema.js';
import { amount } from '../modules/values/schema.js';
import { emitterName } from './emitter.js';
import { cellsFromSchema } from './from.js';
import { MAX_PARTICLES } from '../../plan/limits.js';

const notColor = expected('a colour ("#rrggbb", or 4 numbers)');
const hex = hexColor(notColor);
const channels = v.pipe(list(number(0, 1)), v.length(4, notColor));
const color = either<string | number[]>([hex, channels], (input) => (Array.isArray(input) ? channels : hex));

const some = <T>(item: Schema<T>): Schema<T[]> =>
  v.pipe(list(item), v.minLength(1, expected('at least one entry')));

const level = object({
  color: described('sRGB with straight alpha.', color),
  glyphs: described(
    'Sequences of characters. A particle picks one, and plays it over the level. Default: those of the level before.',
    v.optional(some(text())),
  ),
});

const patch = object({
  time: described('Seconds after the source is lit. Default: 0.', v.optional(number(0))),
  rows: described(
    'A picture, top row first, centred on the source. A digit is one birth at that level, and a space is none.',
    some(text()),
  ),
});

export const cellsSchema = object({
  type: described('Makes this an emitter of characters, one unit to a cell.', v.literal('cells')),
  name: emitterName,
  from: described(
    "Lights a source at each event of another emitter's particles. It takes `emitter`, `on` and `maxEvents` alone. Default: one source, at the instance.",
    v.optional(cellsFromSchema),
  ),
  streams: described(
    "Births in the source's cell each level time, rounded down. An expression sees only params. Default: 3.",
    v.optional(amount(MAX_PARTICLES)),
  ),
  levelTime: described('Seconds that a level lasts. Default: 0.1.', v.optional(number(0.001, 3600))),
  levels: described('What a particle goes through, from hot to cold.', some(level)),
  rise: described(
    'The chance to rise a row at a change of level. Default: from 0 at the first change to 1 at the last.',
    v.optional(number(0, 1)),
  ),
  spread: described(
    'The chance to shift a cell to the left or right at a change of level. Default: 2/3.',
    v.optional(number(0, 1)),
  ),
  haste: described(
    "How much the source's speed shortens the low levels. At 0 it does not. Default: 1.",
    v.optional(number(0)),
  ),
  duration: described(
    'Seconds that the source burns at full strength. Default: endless; 0 with a `fade`; one level time for a source lit at a birth, death or collision.',
    v.optional(number(0)),
  ),
  fade: described(
    'Seconds that it then takes to die down: first to one stream, then to ever colder births. Default: 0.',
    v.optional(number(0)),
  ),
  patches: described('One-off births around the source.', v.optional(list(patch))),
});

export type CellsFile = v.InferOutput<typeof cellsSchema>;
