import { type Command, Option } from 'commander';
import { RUNTIMES, type RuntimeName } from '../../importers/particle-designer/runtimes.js';
import { printable } from '../../messages/wording.js';
import { rootOption } from '../access.js';
import { withEffectOptions } from '../import/effect-options.js';
import { reportLosses } from '../import/report-losses.js';

interface ImportOptions {
  output: string;
  strict?: boolean;
  texture?: string;
  root?: string;
  force?: boolean;
  effect?: string[];
  runtime?: RuntimeName;
}

export function addImport(program: Command): void {
  withEffectOptions(program.command('import'))
    .description(
      'convert an effect of Unity, Godot, three.quarks, Babylon.js, Pixi, Particle Designer or libGDX',
    )
    .argument('<file>', 'the effect; its format is found from its content')
    .requiredOption('-o, --output <file>', 'the effect file to write; textures and meshes go beside it')
    .option('--strict', 'write nothing if anything would be dropped or approximated')
    .option('--texture <file>', "an image that takes the place of the effect's textures")
    .addOption(
      new Option(
        '--runtime <name>',
        'the player to follow for a Particle Designer file (default: by its kind)',
      ).choices(Object.keys(RUNTIMES)),
    )
    .option('-f, --force', 'replace the effect file if it exists and differs')
    .addOption(rootOption())
    .addHelpText('after', '\nExample:\n  iskra import comet.plist -o comet.json')
    .action(runImport);
}

async function runImport(
  file: string,
  { output, strict, texture, root, force, effect: effects, runtime }: ImportOptions,
): Promise<void> {
  const { importFile } = await import('../import/import-file.js');
  const { writeEffect } = await import('../import/write-effect.js');
  const imported = await importFile(file, { texture, root, effects, runtime });
  reportLosses(file, imported);
  const { length } = imported.losses;
  if (strict && length > 0)
    throw new Error(
      `--strict allows no loss, and there ${length === 1 ? 'is 1' : `are ${length}`}; nothing is written`,
    );
  for (const path of await writeEffect(output, imported, force)) console.log(`Wrote ${printable(path)}`);
}
