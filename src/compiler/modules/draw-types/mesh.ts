import * as v from 'valibot';
import { FLIPBOOK_KEY, ORIENTATION_KEYS, SIDE_KEY } from '../drawing/keys.js';
import { described, text } from '../schema.js';
import { defineDrawType, oriented } from './draw-type.js';

/** Triangles with their own place in the world. */
export const mesh = defineDrawType({
  primitive: 'mesh',
  texture: 'square',
  blend: 'opaque',
  keys: {
    mesh: described(
      'For `"mesh"`: a `.glb`, `.gltf` or `.obj` (a path from this file, or a URL), a name given to `load`, or one of `"cube"` (the default), `"sphere"`, `"cylinder"`, `"cone"`, `"torus"`, `"ring"`, `"plane"` and `"rock"`.',
      v.optional(text()),
    ),
    ...SIDE_KEY,
    ...FLIPBOOK_KEY,
    ...ORIENTATION_KEYS,
  },
  lower: (keys, particle) => oriented().lowerMesh(keys, particle),
});
