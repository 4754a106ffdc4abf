// Builds dist/ from src/, editor/ and presets/. With --no-types it leaves the declarations as they are.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { browserBuilds } from './build/browser.js';
import { editorBuild } from './build/editor.js';
import { compiledEffects } from './build/precompile.js';
import { presetsEntry } from './build/presets.js';
import { syncFolder } from './build/sync-folder.js';
import { transpile } from './build/transpile.js';
import { filesUnder } from './files-under.js';

const { values: flags } = parseArgs({ options: { 'no-types': { type: 'boolean' } } });
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const sources = filesUnder('src').filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'));
const entries = join('dist', 'entries');
const outputs = new Map([...(await transpile(sources)), ...presetsEntry('presets', entries)]);
for (const [path, text] of await compiledEffects(outputs, entries)) outputs.set(path, text);
const bundles = await Promise.all([browserBuilds(outputs), editorBuild()]);
for (const [path, text] of bundles.flat()) outputs.set(path, text);

if (!flags['no-types']) {
  const { declarations } = await import('./build/declarations.js');
  for (const [path, text] of declarations()) outputs.set(path, text);
}

const declaresAnOutput = (path) => outputs.has(path.replace(/\.d\.ts$/, '.js'));
syncFolder('dist', outputs, { keep: declaresAnOutput });
