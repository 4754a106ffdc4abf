// The lazy part for what is drawn from a particle's earlier motion.
export { lowerHeading, lowerLocalHeading } from './heading.js';
export { lowerTrailPoint } from './trail.js';
