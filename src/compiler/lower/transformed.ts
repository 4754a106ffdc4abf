// The lazy part for an emitter with a `transform`.
export { poseOf } from '../modules/transform.js';
export { PosedRanges, partInEffect } from './bounds/posed.js';
export { posedSpawn } from './spawn/posed.js';
