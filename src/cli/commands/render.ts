import { extname } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { backgroundOption, sizeOption } from '../bake/picture-options.js';
import { parseSeconds } from '../parse-options.js';
import { stageCommand } from './stage-command.js';

export function addRender(program: Command): void {
  stageCommand(program, 'render')
    .description('draw one moment as a PNG picture')
    .requiredOption('-o, --output <file.png>', 'the picture to write', parsePngPath)
    .requiredOption('-t, --time <seconds>', 'the moment', parseSeconds)
    .addOption(sizeOption('in pixels').default({ width: 640, height: 480 }, '640x480'))
    .addOption(backgroundOption())
    .addHelpText(
      'after',
      '\nExample:\n  iskra render teardrop-fire -o fire.png --time 2 --background transparent',
    )
    .action(async (effect: string, options) => (await import('../bake/render.js')).render(effect, options));
}

function parsePngPath(path: string): string {
  if (path !== '' && ['', '.png'].includes(extname(path).toLowerCase())) return path;
  throw new InvalidArgumentError('Expected a name that ends in .png.');
}
