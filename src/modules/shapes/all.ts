export { point } from './point.js';
export { disc } from './disc.js';
export { sphere } from './sphere.js';
export { box } from './box.js';
export { cone } from './cone.js';
