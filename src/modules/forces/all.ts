export { gravity } from './gravity.js';
export { drag } from './drag.js';
export { acceleration } from './acceleration.js';
export { turbulence } from './turbulence.js';
