import { describePixi } from './suite.js';

describePixi('webgl');
