import type { Command } from 'commander';
import { expected } from './parse.js';
import type { BakeFlags } from '../bake/flags.js';

const FLAGS = { trim: '--trim', margin: '--margin', maxSize: '--max-size' } as const;

function parsePixels(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : expected('a whole number of pixels');
}

export function addSheetOptions(command: Command): void {
  command
    .option('--trim', 'for a sheet: cuts frames to what shows; the background is transparent unless given')
    .option(
      '--margin <pixels>',
      'for a sheet: room around each frame, for mipmaps (default: 4, or 2 for small trimmed frames)',
      parsePixels,
    )
    .option('--max-size <pixels>', "for a sheet: a page's longest side (default: 8192)", parsePixels)
    .hook('preAction', () => {
      const flags = command.opts<BakeFlags>();
      for (const [key, flag] of Object.entries(FLAGS)) {
        if (key in flags && flags.output.kind !== 'sheet')
          command.error(`error: ${flag} is for a sprite sheet only, such as fire.png`);
      }
      if (flags.trim && command.getOptionValueSource('background') === 'default')
        command.setOptionValue('background', [0, 0, 0, 0]);
    });
}
