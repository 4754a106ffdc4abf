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
    'A list of strings. A particle picks one, and shows its characters in turn during this level. Default: those of the level before.',
    v.optional(some(text())),
  ),
});

const patch = object({
  time: described('When it appears, in seconds after the flame starts. Default: 0.', v.optional(number(0))),
  rows: described(
    'A picture, top row first, centred on the source. A digit creates one particle at that level, and a space creates none.',
    some(text()),
  ),
});

export const cellsSchema = object({
  type: described('Makes this an emitter of characters, one unit to a cell.', v.literal('cells')),
  name: emitterName,
  from: described(
    "Starts a flame at each event of another emitter's particles. It takes only `emitter`, `on` and `maxEvents`. Default: one source, at the instance.",
    v.optional(cellsFromSchema),
  ),
  streams: described(
    'How many particles are born every `levelTime`, rounded down. An expression can use only params. Default: 3.',
    v.optional(amount(MAX_PARTICLES)),
  ),
  levelTime: described('Seconds that a level lasts. Default: 0.1.', v.optional(number(0.001, 3600))),
  levels: described('The stages that a particle passes through, from hot to cold.', some(level)),
  rise: described(
    'The chance to rise a row at a change of level. Default: from 0 at the first change to 1 at the last.',
    v.optional(number(0, 1)),
  ),
  spread: described(
    'The chance to shift a cell to the left or right at a change of level. Default: 2/3.',
    v.optional(number(0, 1)),
  ),
  haste: described(
    "How much the source's speed shortens the hot levels. 0 turns this off. Default: 1.",
    v.optional(number(0)),
  ),
  duration: described(
    'Seconds that the source burns at full strength. Default: endless; 0 with a `fade`; one level time for a source lit at a birth, death or collision.',
    v.optional(number(0)),
  ),
  fade: described(
    'Seconds that the flame takes to die down after `duration`. It first thins to one stream, and then starts at colder and colder levels. Default: 0.',
    v.optional(number(0)),
  ),
  patches: described(
    'Bursts of particles around the source, each drawn as a small picture.',
    v.optional(list(patch)),
  ),
});

export type CellsFile = v.InferOutput<typeof cellsSchema>;
