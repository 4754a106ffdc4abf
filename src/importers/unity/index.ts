import { type Format, MAX_SCENE_BYTES } from '../conversion.js';

/** Unity's prefabs and scenes as text. */
export const unity: Format = {
  name: 'Unity',
  recognises: (text) => /^(%TAG !u! tag:unity3d|--- !u!\d+ &)/m.test(text.slice(0, 1024)),
  maxBytes: MAX_SCENE_BYTES,
  convert: async (text, conversion) => (await import('./convert.js')).convert(text, conversion),
};
