import * as colliderModules from './colliders/all.js';
import * as forceModules from './forces/all.js';
import { registry } from './module.js';
import * as shapeModules from './shapes/all.js';

export const shapes = registry('shape', shapeModules);
export const forces = registry('force', forceModules);
export const colliders = registry('collider', colliderModules);
