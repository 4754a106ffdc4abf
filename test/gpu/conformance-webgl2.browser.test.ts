import { webgl2 } from 'iskra/webgl2';
import { conformance } from '../conformance/suite.js';
import { buildProgramsOnce } from './build-once.js';
import { createContext } from './devices.js';
import { forbidGlErrors } from './errors.js';

const gl = createContext();
forbidGlErrors(gl);
buildProgramsOnce(gl);
conformance({ name: 'webgl2', createBackend: () => webgl2(gl) });
