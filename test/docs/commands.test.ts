import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { iskra } from '../cli/run.js';
import { blocksIn, codeOf } from './manual.js';
import { project } from './project.js';

/** A bake takes seconds to minutes, and the editor never ends. test/bake and test/editor run them. */
const ONLY_PARSED = ['bake', 'edit'];

/** Lines that would run the tests again, or the build under them. */
const NOT_RUN = ['npm start', 'npm run site', 'npm test', 'npx vitest run test/conformance -t forces'];

/** The real commands, with their work taken out. */
function parser() {
  const program = createProgram();
  for (const command of program.commands) command.action(() => {});
  return program;
}

const linesOf = (code: string) =>
  code
    .replace(/(^| +)#.*/gm, '')
    .split('\n')
    .filter(Boolean);

/** What a pipe leads to, such as `jq` or `less`, need not be installed. */
const argumentsOf = (line: string) => /^(?:npx )?iskra ([^|]*)/.exec(line)?.[1].trim().split(/ +/) ?? [];

const allLines = blocksIn('sh').flatMap(({ code }) => linesOf(code));

/** The examples that name a Unity project's files need such a project. test/importers has those. */
const firstLines = allLines.filter((line) => !line.includes(' Assets/'));

/** Every line is parsed, but only the manual's first example of a command is worth a process. */
const isRun = (line: string, name: string) =>
  !ONLY_PARSED.includes(name) && line === firstLines.find((other) => argumentsOf(other)[0] === name);

function follow(line: string, folder: string) {
  if (line.startsWith('cp ')) return void execSync(line, { cwd: folder });
  const words = argumentsOf(line);
  if (!words.length) return expect(NOT_RUN).toContain(line);

  const [name, effect] = words;
  if (isRun(line, name)) {
    const { status, stdout, stderr } = iskra(words.join(' '), folder);
    expect(status, `${line}\n${stderr}`).toBe(0);
    const output = / -o (\S+)/.exec(line)?.[1];
    expect((output ? readFileSync(join(folder, output), 'utf8') : stdout).trim(), line).not.toBe('');
    return;
  }
  parser().parse(words, { from: 'user' });
  // The editor takes a new name too.
  if (!effect || (name === 'edit' && effect.endsWith('.json'))) return;
  expect(existsSync(`presets/${effect}.json`) || existsSync(join(folder, effect)), line).toBe(true);
}

test.each(blocksIn('sh'))('the commands of $id work, in their order', ({ code }) => {
  const folder = project({
    'public/index.html': '',
    'Assets/Effects/Explosion.prefab': '',
    'Assets/Scenes/Forest.unity': '',
    // An import refuses to replace it.
    ...(!code.includes('-o comet.json') && {
      'comet.json': codeOf('docs/baking.md#a-comet-for-a-stream json'),
    }),
  });
  for (const line of linesOf(code)) follow(line, folder);
});
