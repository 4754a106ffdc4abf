export { Model } from './model.js';
export { ScenePainter } from './painter.js';
