import { describePixi } from './suite.js';

describePixi('webgpu');
