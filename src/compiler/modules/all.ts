// Every module that an effect chooses by its `type`. See registries.ts for when this is fetched.
import * as colliders from './colliders/all.js';
import * as forces from './forces/all.js';
import * as materials from './materials/all.js';
import * as shapes from './shapes/all.js';

export const MODULES = { colliders, forces, materials, shapes };
