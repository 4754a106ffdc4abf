import { type Command, Option } from 'commander';
import { networkOption, rootOption } from '../options/access.js';
import type { FieldFlags } from '../field.js';
import { expected, toNumber } from '../options/parse.js';

export function addField(program: Command): void {
  const thickness = new Option(
    '--thickness <units>',
    "thinner parts are grown to this (default: a cell's diagonal)",
  );
  const [root, network] = [rootOption(), networkOption()];
  for (const option of [root, network]) option.description = option.description.replaceAll('effect', 'model');
  program
    .command('field')
    .description('bake a distance field or a heightfield from a model, for particles to collide with')
    .argument('<model>', 'a .glb, a .gltf or an .obj')
    .requiredOption('-o, --output <file.field>', 'the field to write')
    .option('--heightfield', 'bake the highest surface over x and z, and not a distance field')
    .option(
      '--resolution <n>',
      'samples along the longest side, or on each axis as in 64x32x64 (default: 64; for a heightfield 256)',
      parseResolution,
    )
    .option(
      '--bounds <min:max>',
      'the box to fill, as in -5,0,-5:5,3,5 (default: around the model)',
      parseBounds,
    )
    .option(
      '--padding <units>',
      'room to add on every side (default: 2 cells around the model of a distance field)',
      parseLength,
    )
    .addOption(thickness.argParser(parseLength).conflicts('heightfield'))
    .option(
      '--floor <y>',
      "a heightfield's height where there is no surface (default: the model's lowest)",
      parseHeight,
    )
    .option('-f, --force', 'replace the output even if it is not a field')
    .addOption(root)
    .addOption(network)
    .addHelpText('after', '\nExample:\n  iskra field level.glb -o level.field --resolution 96')
    .action(async (model: string, flags: FieldFlags, command: Command) => {
      const { heightfield, floor, resolution } = flags;
      if (floor !== undefined && !heightfield) command.error('error: --floor is for a --heightfield only');
      if (Array.isArray(resolution) && resolution.length !== (heightfield ? 2 : 3))
        command.error(
          `error: --resolution takes one number, or one for each of ${heightfield ? 'x and z' : 'x, y and z'}`,
        );
      await (await import('../field.js')).field(model, flags);
    });
}

function parseResolution(text: string): number | number[] {
  const counts = text.split(/[x×]/i).map(toNumber);
  if (counts.every((count) => Number.isInteger(count) && count >= 2))
    return counts.length > 1 ? counts : counts[0];
  return expected('whole numbers of 2 or more, such as 64 or 64x32x64');
}

function parseBounds(text: string): FieldFlags['bounds'] {
  const corners = text.split(':').map((corner) => corner.split(',').map(toNumber));
  const [min, max] = corners;
  const arePoints =
    corners.length === 2 && corners.every((point) => point.length === 3 && point.every(Number.isFinite));
  return arePoints && min.every((x, axis) => x <= max[axis])
    ? { min, max }
    : expected('the lowest corner and the highest, such as -5,0,-5:5,3,5');
}

function parseHeight(text: string): number {
  return Number.isFinite(toNumber(text)) ? Number(text) : expected('a number, such as -10');
}

function parseLength(text: string): number {
  return toNumber(text) >= 0 ? Number(text) : expected('a length, 0 or more, such as 0.5');
}
