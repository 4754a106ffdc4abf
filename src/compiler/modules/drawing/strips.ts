// The lazy part for ribbons, trails and beams.
export { lowerBeam } from './beam.js';
export { flatSurface, pointOf, stripSurface, sweptSurface } from './strip.js';
