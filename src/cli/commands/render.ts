import { extname } from 'node:path';
import type { Command } from 'commander';
import { addShotOptions, backgroundOption, sizeOption } from '../options/picture.js';
import { parseFps, parseSeconds, expected } from '../options/parse.js';
import { stageCommand } from './stage-command.js';

export function addRender(program: Command): void {
  const command = stageCommand(program, 'render')
    .description('draw one moment as a PNG picture')
    .requiredOption('-o, --output <file.png>', 'the picture to write', parsePngPath)
    .requiredOption('-t, --time <seconds>', 'the time to draw', parseSeconds)
    .addOption(sizeOption('the size in pixels').default({ width: 640, height: 480 }, '640x480'))
    .addOption(backgroundOption())
    .option('--fps <n>', 'the frame rate that --shutter refers to', parseFps, 30)
    .addHelpText(
      'after',
      '\nExample:\n  iskra render teardrop-fire -o fire.png --time 2 --background transparent',
    )
    .action(async (effect: string, options) => (await import('../bake/render.js')).render(effect, options));
  addShotOptions(command);
}

function parsePngPath(path: string): string {
  return path !== '' && ['', '.png'].includes(extname(path).toLowerCase())
    ? path
    : expected('a name that ends in .png');
}
