// The editor evaluates modules synchronously, so none of these is lazy.
import * as colliderModules from '../compiler/modules/colliders/all.js';
import { registry } from '../compiler/modules/module.js';
import * as shapeModules from '../compiler/modules/shapes/all.js';

export const colliders = registry('collider', () => colliderModules);
export const shapes = registry('shape', () => shapeModules);
