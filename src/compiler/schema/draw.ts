import * as v from 'valibot';
import {
  choice,
  described,
  expected,
  flag,
  list,
  number,
  numbers,
  object,
  text,
  wholeNumber,
} from '../modules/schema.js';
import { color, scalar, vector } from '../modules/values/schema.js';
import { isStrip } from '../../plan/outputs.js';

const flipbook = object({
  columns: described(
    'Frames across a grid, which is read row by row from the top. Default: 1.',
    v.optional(wholeNumber(1, 256)),
  ),
  rows: described('Frames down a grid. Default: 1.', v.optional(wholeNumber(1, 256))),
  count: described("How many of a grid's frames are used. Default: all.", v.optional(wholeNumber(1, 65536))),
  frames: described(
    'In place of a grid, the frames of an atlas: each `[x, y, width, height]` in pixels from the top left.',
    v.optional(v.pipe(list(numbers(4)), v.minLength(1, expected('at least one frame')))),
  ),
  play: described(
    '`"life"` (the default): once over the life. `"rate"`: round and round at `fps`. `"random"`: one frame for each particle.',
    v.optional(choice('way to play', ['life', 'rate', 'random'])),
  ),
  fps: described('Frames a second. It makes `"rate"` the default, and is 30 by default.', v.optional(scalar)),
  offset: described(
    'Frames added before going round, such as `"random(0, 16)"`. Default: 0.',
    v.optional(scalar),
  ),
  blend: described('Fades each frame into the next. Default: false.', v.optional(flag())),
});

export const drawSchema = object({
  type: described(
    '`"billboard"` (the default) faces the camera. `"stretched"` faces it too, with its top turned to the velocity. `"quad"` has its own place in 3D. `"ribbon"` joins each particle to the next. `"trail"` draws where each has been. `"none"` is invisible.',
    v.optional(choice('draw type', ['billboard', 'stretched', 'quad', 'ribbon', 'trail', 'none'])),
  ),
  texture: described(
    'A PNG, JPEG, WebP, AVIF, SVG or TGA (a path from this file, a URL or a data URI), a name given to `load`, or a built-in. Default: `"soft"`, or `"beam"` for a ribbon or a trail.',
    v.optional(text()),
  ),
  blend: described(
    'How a particle combines with what is behind it. Default: `"alpha"`.',
    v.optional(choice('blend mode', ['alpha', 'add', 'multiply', 'screen'])),
  ),
  sizeUnit: described(
    'What `size` is measured in: `"world"` units (the default) or CSS `"pixels"`.',
    v.optional(choice('size unit', ['world', 'pixels'])),
  ),
  sort: described(
    '`"none"` (the default) draws the oldest first, `"depth"` the farthest.',
    v.optional(choice('sort order', ['none', 'depth'])),
  ),
  pivot: described(
    'For `"billboard"`, `"stretched"` and `"quad"`: the point of the quad that lies at the particle and that it turns about, in shares of its size from its centre: `[0, -0.5]` is the middle of its foot. Default: `[0, 0]`.',
    v.optional(numbers(2)),
  ),
  flipbook: described(
    'For `"billboard"`, `"stretched"` and `"quad"`: shows one frame of the texture at a time.',
    v.optional(flipbook),
  ),
  stretch: described(
    'For `"stretched"`: seconds of travel that are added to the height. At 0 the quad is only turned. Default: 0.',
    v.optional(scalar),
  ),
  normal: described(
    'For `"quad"`: the way that it faces, in the axes of the effect. Default: `[0, 0, 1]`.',
    v.optional(vector),
  ),
  tumble: described(
    'For `"quad"`: degrees a second about an axis of its own, from a random start. Default: it does not tumble.',
    v.optional(scalar),
  ),
  length: described(
    'For `"trail"`: the seconds that it reaches back, rounded to whole ticks. Default: 0.25.',
    v.optional(number(0.01, 60)),
  ),
  segments: described(
    'For `"trail"`: about how many straight pieces it has. Default: 8.',
    v.optional(wholeNumber(1, 32)),
  ),
  widthAlong: described(
    'For `"ribbon"` and `"trail"`: multiplies the size. A curve runs from the head to the tail, as does the name `along`. Default: 1.',
    v.optional(scalar),
  ),
  colorAlong: described(
    'For `"ribbon"` and `"trail"`: multiplies the colour, as `widthAlong` does the size. Default: white.',
    v.optional(color),
  ),
});

export type DrawFile = v.InferOutput<typeof drawSchema>;

/** Undefined for an emitter that is not drawn. */
export function textureOf({ type, texture }: DrawFile = {}): string | undefined {
  return type === 'none' ? undefined : (texture ?? (isStrip(type) ? 'beam' : 'soft'));
}
