import { cpu } from 'iskra';
import { conformance } from './suite.js';

conformance({ name: 'wasm', createBackend: () => cpu() });
