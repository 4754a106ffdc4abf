import { MAX_SCENE_BYTES, type Format } from '../conversion.js';
import { isForeignJson } from '../shared/json.js';

/** Keys that only Babylon has, in a system, a snippet or a scene, and the way in which a system begins. */
const SIGNS = [
  /"(?:minEmitPower|particleEmitterType|jsonPayload|nodeParticle|particleSystems)\\*"\s*:/,
  /"(?:activeCameraID|multiMaterials|autoClear)"\s*:/,
  /"BABYLON\.(?:NodeParticleSystemSet|SystemBlock)"/,
  /"capacity"\s*:\s*\d+\s*,\s*"(?:disposeOnStop|emitter)/,
  /^\s*\{\s*"systems"\s*:\s*\[/,
];

/** `ParticleSystem`, `GPUParticleSystem` and `ParticleSystemSet`, alone, in a snippet or in a scene. */
export const babylon: Format = {
  name: 'Babylon.js',
  maxBytes: MAX_SCENE_BYTES,
  recognises: (text) => isForeignJson(text) && SIGNS.some((sign) => sign.test(text)),
  convert: async (text, conversion) => (await import('./convert.js')).convert(text, conversion),
};
