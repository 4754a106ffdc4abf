import * as v from 'valibot';
import { HOUR } from '../../math/time.js';
import { lazy } from '../lazy.js';
import {
  choice,
  described,
  dictionary,
  either,
  expected,
  flag,
  hexColor,
  isRecord,
  list,
  number,
  numbers,
  object,
  refuse,
  text,
} from '../modules/schema.js';
import type { CellsFile } from './cells.js';
import { emitterSchema, type EmitterFile } from './emitter.js';
import { FILE_VERSION } from '../../plan/limits.js';
import type { ParamValue } from '../../plan/params.js';

export const cellKeys = lazy(() => import('./cells.js'));

const PARAM_NOUN = 'a number, a list of 2 to 4 numbers or a colour such as "#ff8800"';
const single = number();
const several = numbers(2, 4);
const hex = hexColor(expected(PARAM_NOUN));
const paramValue = either<ParamValue>([single, several, hex], (input) => {
  if (Array.isArray(input)) return several;
  return typeof input === 'number' ? single : typeof input === 'string' ? hex : refuse(PARAM_NOUN);
});

const param = object({
  default: described('A number, a vector or a colour. This also sets the type of the param.', paramValue),
  min: described(
    'The lowest value. Lower ones are clamped. A single number applies to every component.',
    v.optional(paramValue),
  ),
  max: described(
    'The highest value. Higher ones are clamped. A single number applies to every component.',
    v.optional(paramValue),
  ),
  space: described(
    "`world` makes the param a point in the game's scene, which expressions see converted to the effect's coordinates. `default`, `min` and `max` are then in scene coordinates too. Default: no conversion.",
    v.optional(choice('space', ['world'])),
  ),
  pointer: described(
    "On a web page, makes the param follow the mouse, pen or finger. A world-space point gets the pointer's position. A number becomes 1 while the pointer is over the canvas, and 2 while it is pressed. Default: false.",
    v.optional(flag()),
  ),
  viewSize: described(
    "On a web page, sets the param to the width and height that the canvas shows, in the effect's units. Elsewhere it keeps its default. Default: false.",
    v.optional(flag()),
  ),
  description: described('A note on what the param does.', v.optional(text())),
});

const view = object({
  center: described('The point in the middle of the picture. Default: `[0, 0]`.', v.optional(numbers(2))),
  height: described(
    "The height of the area to show, in the effect's units.",
    v.pipe(number(), v.gtValue(0, expected('a height above 0'))),
  ),
  width: described(
    'The least width to show. A narrow picture zooms out until it fits. Default: only `height` counts.',
    v.optional(v.pipe(number(), v.gtValue(0, expected('a width above 0')))),
  ),
});

const bounds = object({
  min: described('The corner with the least x, y and z. Without a z, that is 0.', numbers(2, 3)),
  max: described('The opposite corner.', numbers(2, 3)),
});

const wrongType = v.objectWithRest({ type: choice('emitter type', ['particles', 'cells']) }, v.any());
const anyEmitter = either<EmitterFile | CellsFile>(
  () => [emitterSchema, cellKeys().cellsSchema],
  (input) => {
    const type = isRecord(input) ? input.type : undefined;
    return type === 'cells'
      ? cellKeys().cellsSchema
      : type === undefined || type === 'particles'
        ? emitterSchema
        : wrongType;
  },
);

export const effectSchema = object({
  $schema: described('Where an editor finds this schema.', v.optional(text())),
  version: described(
    'The version of the file format: 1.',
    v.literal(FILE_VERSION, expected(`${FILE_VERSION}`)),
  ),
  name: described("The effect's display name.", v.optional(text())),
  description: described('A note on what the effect shows.', v.optional(text())),
  params: described(
    'Values that a game changes while the effect plays, with no recompile. Expressions use them by name.',
    v.optional(dictionary(param)),
  ),
  view: described(
    'The area that a page, a terminal or a bake shows, seen from the front. Default: fitted to the effect.',
    v.optional(view),
  ),
  bounds: described(
    "A box in the effect's coordinates that contains every particle, used for culling. Default: calculated from the emitters, if possible.",
    v.optional(bounds),
  ),
  prewarm: described(
    'An instance starts as if it had already played for this many seconds. Default: 0.',
    v.optional(number(0, HOUR)),
  ),
  still: described(
    'The time, in seconds, to show as a still picture when the viewer prefers reduced motion. Default: the moment that shows the most.',
    v.optional(number(0, HOUR)),
  ),
  emitters: described('The sources of particles, drawn in order.', list(anyEmitter)),
});

export type EffectFile = v.InferOutput<typeof effectSchema>;
