import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { printable } from '../../messages/wording.js';
import { presetNames, presetPath } from '../presets.js';

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the presets')
    .addHelpText('after', '\nExample:\n  iskra list')
    .action(list);
}

async function list(): Promise<void> {
  const { parse } = await import('jsonc-parser');
  const names = presetNames();
  const width = Math.max(...names.map((name) => name.length));
  for (const name of names) {
    const { description = '' } = parse(readFileSync(presetPath(name), 'utf8'));
    console.log(printable(`${name.padEnd(width)}  ${description}`));
  }
}
