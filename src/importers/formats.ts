import type { Format } from './conversion.js';
import { particleDesigner } from './particle-designer/index.js';

export const FORMATS: readonly Format[] = [particleDesigner];
