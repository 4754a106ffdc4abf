export { Preview } from './preview.js';
export { Timeline } from './timeline/timeline.js';
