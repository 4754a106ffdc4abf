// Prints the facts of the built command line as JSON. `--help` does not say which flags are required,
// so this lets the real program declare itself, and takes it at the moment when it would parse.
import { Command } from 'commander';
import { commandFacts } from './commands.js';

Command.prototype.parse = Command.prototype.parseAsync = function () {
  console.log(JSON.stringify(commandFacts(this)));
};
await import('../../dist/cli/main.js');
