import { lazy } from '../lazy.js';
import { acceleration } from './forces/acceleration.js';
import { drag } from './forces/drag.js';
import { gravity } from './forces/gravity.js';
import { turbulence } from './forces/turbulence.js';
import { registry } from './module.js';
import { box } from './shapes/box.js';
import { cone } from './shapes/cone.js';
import { point } from './shapes/point.js';
import { sphere } from './shapes/sphere.js';

/** Fetched for an effect that names any module but the common ones below. */
export const allModules = lazy(async () => (await import('./all.js')).MODULES);

export const shapes = registry('shape', () => allModules().shapes, [box, cone, point, sphere]);
export const forces = registry('force', () => allModules().forces, [acceleration, drag, gravity, turbulence]);
export const colliders = registry('collider', () => allModules().colliders);
export const materials = registry('material', () => allModules().materials);
