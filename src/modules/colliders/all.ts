export { map } from './map.js';
export { plane } from './plane.js';
