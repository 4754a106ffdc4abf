// Fetched only for a file that breaks the schema.
export { withHints } from './hints.js';
export { ValidParts } from './valid-parts.js';
