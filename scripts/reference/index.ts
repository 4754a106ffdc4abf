import { readFileSync } from 'node:fs';
import { createProgram } from '../../src/cli/program.js';
import { printCommands } from './commands.js';
import { createJsonSchema, shareRepeats } from './json-schema.js';
import { printKeys } from './keys.js';
import { fill } from './markdown.js';

/** A page's prose is the file of the same name in this folder. */
function printPage(name: string, parts: Record<string, string>): string {
  const notice = `<!-- Made by \`npm run docs\`. Its prose is in scripts/reference/${name}. -->\n\n`;
  return notice + fill(readFileSync(new URL(name, import.meta.url), 'utf8'), parts);
}

/** The generated files, by their paths from the project's root. */
export function generateReference(): Record<string, string> {
  const schema = createJsonSchema();
  return {
    'effect.schema.json': `${JSON.stringify(shareRepeats(schema), null, 2)}\n`,
    'docs/effect-file.md': printPage('effect-file.md', { keys: printKeys(schema) }),
    'docs/command-line.md': printPage('command-line.md', printCommands(createProgram())),
  };
}
