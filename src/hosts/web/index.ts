import { defineEffectElement } from './element.js';

export { EffectError } from '../../messages/errors.js';
export type { Camera } from '../../render/camera.js';
export { choreograph, type Choreography } from '../../runtime/choreography/choreograph.js';
export { confetti, type ConfettiOptions } from './confetti.js';
export type { ConfettiShape } from './confetti-shapes.js';
export type { EffectElement } from './element.js';
export type { CameraSource, PlayOptions } from './options.js';
export type { PlayerBackend, Viewport } from './painters/painter.js';
export { play } from './play.js';
export type { Player } from './player.js';

defineEffectElement();
