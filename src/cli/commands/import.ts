import { existsSync, realpathSync } from 'node:fs';
import type { Command } from 'commander';
import { printable } from '../../language/wording.js';
import { reportLosses } from '../import/report-losses.js';

interface ImportOptions {
  output: string;
  strict?: boolean;
  texture?: string;
}

export function addImport(program: Command): void {
  program
    .command('import')
    .description('convert an effect of Pixi particle-emitter, Particle Designer or libGDX')
    .argument('<file>', 'the effect; its format is found from its content')
    .requiredOption('-o, --output <file>', 'the effect file to write; textures go beside it')
    .option('--strict', 'write nothing if anything would be dropped or approximated')
    .option('--texture <file>', "an image that takes the place of the effect's textures")
    .addHelpText('after', '\nExample:\n  iskra import comet.plist -o comet.json')
    .action(runImport);
}

async function runImport(file: string, { output, strict, texture }: ImportOptions): Promise<void> {
  const { importFile } = await import('../import/import-file.js');
  const { writeEffect } = await import('../import/write-effect.js');
  const imported = await importFile(file, texture);
  const isOutput = (input?: string) =>
    input && existsSync(output) && realpathSync(output) === realpathSync(input);
  if (isOutput(file)) throw new Error(`${output} is the file to import; write to another`);
  if (isOutput(texture)) throw new Error(`${output} is the texture to import; write to another file`);
  reportLosses(file, imported);
  const { length } = imported.losses;
  if (strict && length > 0)
    throw new Error(
      `--strict allows no loss, and there ${length === 1 ? 'is 1' : `are ${length}`}; nothing is written`,
    );
  for (const path of writeEffect(output, imported)) console.log(`Wrote ${printable(path)}`);
}
