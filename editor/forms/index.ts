import './controls/controls.css';
import './forms.css';

export { EmitterList } from './emitter-list.js';
export { Inspector } from './inspector.js';
export { Params } from './params.js';
