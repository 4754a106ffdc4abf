// The lazy part for quads and meshes.
export { lowerMesh } from './mesh.js';
export { lowerOrientedQuad } from './oriented-quad.js';
export { lowerTurningQuad } from './turning-quad.js';
