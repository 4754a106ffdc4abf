import { cpu } from 'iskra';
import { conformance } from './suite.js';

conformance({ name: 'interpreter', createBackend: () => cpu({ wasm: false }) });
