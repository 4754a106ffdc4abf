import { readFileSync } from 'node:fs';
import { createJsonSchema, shareRepeats } from './json-schema.js';
import { printReference } from './markdown.js';

const NOTICE = '<!-- Made by `npm run docs`, from the schemas and scripts/reference/preface.md. -->\n\n';

/** The generated files, by their paths from the project's root. */
export function generateReference(): Record<string, string> {
  const schema = createJsonSchema();
  const preface = readFileSync(new URL('effect-file.md', import.meta.url), 'utf8');
  return {
    'effect.schema.json': `${JSON.stringify(shareRepeats(schema), null, 2)}\n`,
    'docs/effect-file.md': NOTICE + preface + printReference(schema),
  };
}
