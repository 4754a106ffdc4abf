export { ExportControls } from '../export/export-controls.js';
export { FileControls } from './file-controls.js';
export { startFiles } from './start.js';
