import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { declaredFacts } from './declarations.js';
import { presetFacts } from './presets.js';
import { readDeclarations } from './program.js';
import { routeFacts } from './routes.js';
import { scriptTagFacts } from './script-tag.js';
import type { Fact } from './snapshot.js';

export const SNAPSHOT = 'test/promises/surface.txt';

const read = (path: string) => readFileSync(path, 'utf8');

/** All that a program may rely on in the built package. */
export async function publicSurface(snapshot: string): Promise<Fact[]> {
  const { name, exports, bin } = JSON.parse(read('package.json'));
  const entries = Object.keys(exports).map((key) => [posix.join(name, key), exports[key].types]);
  const typed = Object.fromEntries(entries.filter(([, types]) => types));
  const presets = readdirSync('presets').map((file) => [
    posix.parse(file).name,
    parse(read(`presets/${file}`)),
  ]);
  const commands = execFileSync(process.execPath, ['scripts/promises/print-commands.js'], {
    encoding: 'utf8',
  });

  return [
    ...entries.map(([entry]) => ({ line: `${entry}: entry` })),
    ...declaredFacts(readDeclarations(Object.values(typed)), typed, snapshot),
    ...presetFacts(Object.fromEntries(presets)),
    ...scriptTagFacts(read('dist/browser/iskra.js')),
    ...readdirSync('dist/browser')
      .filter((file) => file.endsWith('.js'))
      .map((file) => ({ line: `<script> dist/browser/${file}: file` })),
    ...Object.keys(bin).map((program) => ({ line: `$ ${program}: installed` })),
    ...JSON.parse(commands),
    ...(await routeFacts()),
  ];
}
