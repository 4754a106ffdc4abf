import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { RUNTIMES, type RuntimeName } from '../../importers/particle-designer/runtimes.js';
import { printable } from '../../messages/wording.js';
import { rootOption } from '../options/access.js';
import { withEffectOptions } from '../options/effect.js';
import { reportLosses } from '../import/report-losses.js';

interface ImportOptions {
  output: string;
  strict?: boolean;
  texture?: string[];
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
    .option(
      '--texture <[name=]file>',
      "an image that takes the place of the effect's textures, or of the one named; may be repeated",
      (text: string, earlier: string[] = []) => [...earlier, text],
    )
    .addOption(
      new Option(
        '--runtime <name>',
        'the engine to follow for a Particle Designer file (default: by the file type)',
      ).choices(Object.keys(RUNTIMES)),
    )
    .option('-f, --force', 'replace the effect file if it exists and differs')
    .addOption(rootOption())
    .addHelpText('after', '\nExample:\n  iskra import comet.plist -o comet.json')
    .action(runImport);
}

async function runImport(
  file: string,
  { output, strict, texture: textures = [], root, force, effect: effects, runtime }: ImportOptions,
): Promise<void> {
  const { importFile } = await import('../import/import-file.js');
  const { writeEffect } = await import('../import/write-effect.js');
  const named = textures.filter((text) => text.includes('=') && !existsSync(text));
  const forAll = textures.filter((text) => !named.includes(text));
  if (forAll.length > 1)
    throw new Error('only one --texture can take the place of all textures; write NAME=FILE for the others');
  let imported = await importFile(file, { texture: forAll[0], root, effects, runtime });
  if (named.length > 0)
    imported = await (await import('../import/replace-textures.js')).replaceTextures(imported, named, root);
  reportLosses(file, imported);
  const { length } = imported.losses;
  if (strict && length > 0)
    throw new Error(
      `--strict allows no loss, and there ${length === 1 ? 'is 1' : `are ${length}`}; nothing is written`,
    );
  for (const path of await writeEffect(output, imported, force)) console.log(`Wrote ${printable(path)}`);
}
