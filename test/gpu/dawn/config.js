import { globalSetup, nodeProject } from '../../../vitest.config.js';

// Apart from `npm test`, since Dawn is a download of 132 MB.
export default nodeProject('dawn', 'test/gpu/dawn/*.dawn.ts', { globalSetup });
