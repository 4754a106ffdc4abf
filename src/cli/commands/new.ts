import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { printable } from '../../messages/wording.js';
import { presetPath } from '../presets.js';
import { pathFrom } from '../write/reference.js';

const SCHEMA = new URL('../../../effect.schema.json', import.meta.url);

interface NewOptions {
  output?: string;
  force?: boolean;
}

export function addNew(program: Command): void {
  program
    .command('new')
    .description('write out a preset, to start an effect of your own from')
    .argument('<preset>', 'a name from "iskra list"')
    .option('-o, --output <file>', 'where to write (default: PRESET.json, or stdout if that is redirected)')
    .option('-f, --force', 'replace the file if it exists')
    .addHelpText('after', '\nExample:\n  iskra new teardrop-fire -o torch.json')
    .action(writePreset);
}

async function writePreset(preset: string, { output, force }: NewOptions): Promise<void> {
  const path = output ?? `${preset}.json`;
  const text = await withSchema(readFileSync(presetPath(preset), 'utf8'), dirname(path));
  if (output === undefined && !process.stdout.isTTY) {
    process.stdout.write(text);
    return;
  }
  const { writeOutput } = await import('../write/output.js');
  await writeOutput(path, text, {
    inputs: [presetPath(preset)],
    isUnnamed: output === undefined,
    objection: () => (force ? undefined : 'it exists already; add --force to replace it'),
  });
  console.log(`Wrote ${printable(path)}`);
}

/** Points `$schema` at this installation's, so that an editor completes and explains the keys. */
async function withSchema(text: string, folder: string): Promise<string> {
  const { applyEdits, modify } = await import('jsonc-parser');
  const reference = pathFrom(folder, SCHEMA);
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(
    text,
    modify(text, ['$schema'], reference, { formattingOptions, getInsertionIndex: () => 0 }),
  );
}
