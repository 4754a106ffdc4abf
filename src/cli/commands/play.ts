import { type Command, Option } from 'commander';
import { MODES } from '../../terminal/modes/mode.js';
import { parseSeconds } from '../options/parse.js';
import { stageCommand } from './stage-command.js';

export function addPlay(program: Command): void {
  const mode = new Option(
    '--mode <mode>',
    'how sprites become characters (default: half; into a pipe, ascii)',
  );
  stageCommand(program, 'play')
    .description('play an effect in the terminal, reloading it on save; into a pipe, print one frame')
    .addOption(mode.choices(MODES))
    .option('--duration <seconds>', 'when to stop (default: when you press q)', parseSeconds)
    .addHelpText('after', '\nExample:\n  iskra play teardrop-fire --mode braille --param base=3')
    .action(async (effect: string, options) => (await import('../play/play.js')).play(effect, options));
}
