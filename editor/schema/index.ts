export { optionsOf, type JsonSchema } from './json-schema.js';
export { schemaAt } from './schema-at.js';
