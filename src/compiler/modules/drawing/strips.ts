// The lazy part for ribbons, trails and beams.
export { lowerBeam } from './beam.js';
export { lowerRibbon } from './ribbon.js';
export { lowerTrail } from './trail.js';
