import type { Format } from '../conversion.js';
import { isForeignJson } from '../shared/json.js';

/** Keys that only Pixi has, and the ways in which its configs begin, for a file that is cut short. */
const SIGNS = [
  /"(?:behaviors|emitterLifetime|spawnType|startRotation|addAtBack)"\s*:/,
  /"(?:alpha|scale|color|speed)"\s*:\s*\{\s*"(?:start|end|list)"/,
  /^\s*\{\s*"(?:lifetime|alpha)"\s*:/,
];

/** Configs of `@pixi/particle-emitter` 5, and of the `pixi-particles` before it. */
export const pixi: Format = {
  name: 'Pixi particle-emitter',

  recognises: (text) => isForeignJson(text) && SIGNS.some((sign) => sign.test(text)),

  convert: async (text, conversion) => (await import('./convert.js')).convert(text, conversion),
};
