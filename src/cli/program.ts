import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { printable } from '../messages/wording.js';
import { addBake } from './commands/bake.js';
import { addCheck } from './commands/check.js';
import { addCompile } from './commands/compile.js';
import { addEdit } from './commands/edit.js';
import { addField } from './commands/field.js';
import { addImport } from './commands/import.js';
import { addList } from './commands/list.js';
import { addNew } from './commands/new.js';
import { addPlay } from './commands/play.js';
import { addRender } from './commands/render.js';
import { addSimulate } from './commands/simulate.js';

// A command's module only declares it. Its work is imported when it runs, so no command pays for another.
const COMMANDS = [
  addPlay,
  addSimulate,
  addRender,
  addBake,
  addField,
  addCheck,
  addCompile,
  addImport,
  addList,
  addNew,
  addEdit,
];

const { description, version } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

export function createProgram(): Command {
  const program = new Command('iskra')
    .description(description)
    .version(version)
    .addHelpText('after', '\nExample:\n  iskra play teardrop-fire')
    .showHelpAfterError('Add --help to see the usage.')
    // Usage errors quote the arguments, and a shell's wildcard can put any file's name there.
    .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}
