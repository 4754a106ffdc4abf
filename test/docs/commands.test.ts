import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { iskra } from '../cli/run.js';
import { blocksIn, pages } from './manual.js';
import { project } from './project.js';

/** A bake takes seconds to minutes, and the editor never ends. test/bake and test/editor run them. */
const ONLY_PARSED = ['bake', 'edit'];

/** Lines that would run the tests again, or the build under them. test/package runs their parts. */
const NOT_RUN = ['npm start', 'npm test', 'npx vitest run test/conformance -t forces'];

const declarations = await Promise.all(
  readdirSync('src/cli/commands').map((file) => import(`../../src/cli/commands/${file.slice(0, -3)}.ts`)),
);

/** The real commands, with their work taken out. */
function parser(): Command {
  const program = new Command().exitOverride();
  for (const [name, add] of declarations.flatMap(Object.entries)) if (name.startsWith('add')) add(program);
  for (const command of program.commands) command.action(() => {});
  return program;
}

function follow(line: string, folder: string) {
  // What a pipe leads to, such as `jq` or `less`, need not be installed.
  const words = /^(?:npx )?iskra ([^|]*)/.exec(line)?.[1].trim();
  if (line.startsWith('cp ')) return void execSync(line, { cwd: folder });
  if (!words) return expect(NOT_RUN).toContain(line);

  const [name, effect] = words.split(/ +/);
  if (ONLY_PARSED.includes(name)) {
    parser().parse(words.split(/ +/), { from: 'user' });
    // The editor takes a new name too.
    const isNew = name === 'edit' && effect.endsWith('.json');
    const isThere = [`presets/${effect}.json`, join(folder, effect)].some((path) => existsSync(path));
    return expect(isNew || isThere, line).toBe(true);
  }
  const { status, stdout, stderr } = iskra(words, folder);
  expect(status, `${line}\n${stderr}`).toBe(0);
  const output = /-o (\S+)/.exec(words)?.[1];
  expect((output ? readFileSync(join(folder, output), 'utf8') : stdout).trim(), line).not.toBe('');
}

test.each(blocksIn('sh'))('the commands of $id work, in their order', ({ code }) => {
  const folder = project({ 'public/index.html': '' });
  for (const line of code.replace(/(^| +)#.*/gm, '').split('\n')) if (line) follow(line, folder);
});

test('the manual names every flag, and its summary of a command has only flags that it takes', () => {
  const manual = pages.map((page) => readFileSync(page, 'utf8')).join('\n');
  const summary = readFileSync('docs/command-line.md', 'utf8').split('\n');
  for (const command of parser().commands) {
    // A flag with a short form may go by that.
    const unnamed = command.options.filter(
      ({ short, long }) => !new RegExp(`[\`[ ](${long}|${short ?? long})\\b`).test(manual),
    );
    expect(unnamed.map(({ flags }) => flags)).toEqual([]);

    const row = summary.find((line) => line.startsWith(`| \`${command.name()}`));
    expect(row, command.name()).toBeDefined();
    const taken = command.options.flatMap(({ short, long }) => [short, long]);
    expect(taken).toEqual(expect.arrayContaining(row!.match(/(?<=[ [])--?[a-z][a-z-]*/g) ?? []));
  }
});
