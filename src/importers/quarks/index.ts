import { type Format, MAX_SCENE_BYTES } from '../conversion.js';
import { isForeignJson } from '../shared/json.js';

/** What three.js writes first, for a file that is cut short or has no particles, and what only three.quarks writes. */
const SIGNS = [/"generator"\s*:\s*"Object3D\.toJSON"/, /"type"\s*:\s*"ParticleEmitter"/];

/** The JSON of a three.js object with three.quarks' emitters in it. */
export const quarks: Format = {
  name: 'three.quarks',

  recognises: (text) => isForeignJson(text) && SIGNS.some((sign) => sign.test(text)),

  maxBytes: MAX_SCENE_BYTES,

  convert: async (text, conversion) => (await import('./convert.js')).convert(text, conversion),
};
