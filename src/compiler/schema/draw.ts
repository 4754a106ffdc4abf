import * as v from 'valibot';
import type { Path } from '../../messages/errors.js';
import { textNameOf } from '../../plan/texts.js';
import * as drawTypes from '../modules/draw-types/all.js';
import {
  choice,
  described,
  dictionary,
  either,
  flag,
  isRecord,
  limitedList,
  list,
  object,
  text,
} from '../modules/schema.js';
import type { DrawType } from '../modules/draw-types/draw-type.js';
import { LOOK_KEYS } from '../modules/drawing/keys.js';
import { materialSchema } from './material.js';

/** Every draw type, by its name in a file. */
export const DRAW_TYPES: Readonly<Record<string, DrawType>> = { ...drawTypes };

type TypeName = keyof typeof drawTypes;
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

const keysOfTypes = Object.assign({}, ...Object.values(DRAW_TYPES).map(({ keys }) => keys)) as Merged<
  (typeof drawTypes)[TypeName]['keys']
>;

const texts = object({
  text: described(
    'Letters or emoji, on one line or several. With a list, each particle shows one entry.',
    either<string | string[]>([text(), list(text())], (input) =>
      Array.isArray(input) ? list(text()) : text(),
    ),
  ),
  font: described('As in CSS, with a size and a family. Default: `"64px sans-serif"`.', v.optional(text())),
});

const drawSchema = object({
  type: described(
    '`"billboard"` (the default) faces the camera. `"stretched"` also points along the velocity. `"quad"` has its own 3D orientation, and `"mesh"` is a 3D model. `"ribbon"` joins each particle to the next. `"trail"` draws the recent path of each particle. `"beam"` is a strip from each particle to a point. `"links"` draws dots, with lines between nearby ones. `"none"` is invisible.',
    v.optional(choice('draw type', [...(Object.keys(DRAW_TYPES) as TypeName[]), 'none'])),
  ),
  texture: described(
    'A PNG, JPEG, WebP, AVIF, SVG or TGA (a path from this file, a URL or a data URI), a name given to `load`, a built-in, or a text such as `{ "text": "Hi", "font": "bold 64px serif" }`. Default: `"soft"`, or `"beam"` for a ribbon, a trail or a beam, and `"square"` for links. A mesh has its own, or is white.',
    v.optional(
      either<string | v.InferOutput<typeof texts>>([text(), texts], (input) =>
        isRecord(input) ? texts : text(),
      ),
    ),
  ),
  maps: described(
    'Further textures for the `material`, by name, such as `{ "mask": "mask.png" }`. They repeat. Default: none.',
    v.optional(dictionary(text())),
  ),
  material: described(
    'A list of per-pixel effects, such as dissolving, scrolling or lighting. Default: none.',
    v.optional(materialSchema),
  ),
  filter: described(
    'How the texture and the `maps` are sampled: `"linear"` is smooth, and `"nearest"` keeps each texel a hard square. Default: that of a three.js or Pixi texture, else `"linear"`.',
    v.optional(choice('filter', ['linear', 'nearest'])),
  ),
  premultiplied: described(
    "Set this if the texture's colour is already multiplied by its alpha. Any colour above the alpha then adds light. Default: false.",
    v.optional(flag()),
  ),
  blend: described(
    'How a particle combines with what is behind it. `"subtract"` takes away the light that `"add"` would add. `"opaque"` writes depth, does not blend, and cuts out pixels whose alpha is below 0.5. `"distort"` shows no colour, but bends the scene behind it. Default: `"alpha"`, or `"opaque"` for a mesh.',
    v.optional(choice('blend mode', ['alpha', 'add', 'subtract', 'multiply', 'screen', 'opaque', 'distort'])),
  ),
  fog: described(
    "Whether the scene's fog affects it. Alpha-blended and opaque particles take on the fog's colour, and the others fade away. Default: true.",
    v.optional(flag()),
  ),
  sizeUnit: described(
    'For `"billboard"`, `"stretched"`, `"ribbon"`, `"trail"`, `"beam"` and `"links"`: what `size` is measured in: `"world"` units (the default) or CSS `"pixels"`.',
    v.optional(choice('size unit', ['world', 'pixels'])),
  ),
  sort: described(
    'For `"billboard"`, `"stretched"`, `"quad"`, `"mesh"` and `"links"`: `"none"` (the default) draws the oldest particles first, `"newest"` the newest first, and `"depth"` the farthest first.',
    v.optional(choice('sort order', ['none', 'newest', 'depth'])),
  ),
  behind: described(
    'Draws this emitter before the other blended emitters of the effect, wherever it is in the file. Emitters that are depth-sorted together are not affected. Default: false.',
    v.optional(flag()),
  ),
  ...LOOK_KEYS,
  ...keysOfTypes,
});

export type DrawFile = v.InferOutput<typeof drawSchema>;

const MAX_DRAWS = 8;
const drawList = limitedList(drawSchema, 'drawings', 1, MAX_DRAWS);

export const drawsSchema = either<DrawFile | DrawFile[]>([drawSchema, drawList], (input) =>
  Array.isArray(input) ? drawList : drawSchema,
);

/** Each drawing of an emitter, with the keys that lead to it. */
export function drawsOf({ draw = {} }: { draw?: DrawFile | DrawFile[] }): [DrawFile, ...Path][] {
  return Array.isArray(draw) ? draw.map((each, i) => [each, 'draw', i]) : [[draw, 'draw']];
}

/** Whether any of an emitter's drawings is of this type. */
export const isDrawnAs = (emitter: Parameters<typeof drawsOf>[0], type: DrawFile['type']): boolean =>
  drawsOf(emitter).some(([draw]) => draw.type === type);

/** The name under which a mesh is loaded. See plan/models.ts. */
export function modelOf({ type, texture, mesh = 'cube' }: DrawFile = {}): string | undefined {
  return type === 'mesh' ? `${texture === undefined ? 'mesh' : 'geometry'}:${mesh}` : undefined;
}

/** Undefined for an emitter that is not drawn. */
export function textureOf(draw: DrawFile = {}): string | undefined {
  const { type = 'billboard', texture } = draw;
  if (type === 'none') return undefined;
  return isRecord(texture) ? textNameOf(texture) : (texture ?? modelOf(draw) ?? DRAW_TYPES[type].texture);
}
