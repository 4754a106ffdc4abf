import { type Format, MAX_SCENE_BYTES } from '../conversion.js';

/** The text scenes of Godot 3 and 4. */
export const godot: Format = {
  name: 'Godot',
  recognises: (text) => /^\s*(;.*\s+)?\[gd_scene\b/.test(text.slice(0, 1024)),
  maxBytes: MAX_SCENE_BYTES,
  convert: async (text, conversion) => (await import('./convert.js')).convert(text, conversion),
};
