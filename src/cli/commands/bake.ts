import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Span } from '../../bake/settings.js';
import { MODES } from '../../terminal/modes/mode.js';
import type { BakeFlags } from '../bake/flags.js';
import { backgroundOption, sizeOption } from '../bake/picture-options.js';
import { parseTarget } from '../bake/target.js';
import { parseFps, parseSeconds } from '../parse-options.js';
import { stageCommand } from './stage-command.js';

const MOST_WORKERS = 256;

const HELP = `
The name of the output picks its kind:
  fire.gif, fire.apng   an animation
  fire.png              a sprite sheet, with its atlas in fire.json
  fire-%04d.png         a file for each frame, numbered from 0
  fire.cast             a recording of a terminal, for asciinema

Example:
  iskra bake campfire -o fire.png --duration 2 --loop --size 128x128 --background transparent`;

export function addBake(program: Command): void {
  const start = new Option('--start <seconds>', "the effect's time at frame 0 (default: 0)");
  const mode = new Option('--mode <mode>', 'for a cast: how sprites become characters (default: half)');
  stageCommand(program, 'bake')
    .description('draw an animation, a sprite sheet or a sequence of pictures')
    .requiredOption('-o, --output <file>', 'what to write', parseTarget)
    .requiredOption('--duration <seconds>', 'its length, rounded to whole frames', parseDuration)
    .option('--fps <n>', 'frames a second', parseFps, 30)
    .addOption(sizeOption('of a frame, in pixels (default: 640x480); of a cast, in characters (80x24)'))
    .addOption(backgroundOption())
    .option('--loop', 'warms up, and repeats the births, so that the last frame leads into the first')
    .addOption(start.argParser(parseSeconds).conflicts('loop'))
    .option('--frames <A:B>', 'only frames A up to but not including B; either may be left out', parseSpan)
    .addOption(mode.choices(MODES))
    .option('--workers <n>', 'threads that draw (default: one for each core)', parseWorkers)
    .addHelpText('after', HELP)
    .action(async (effect: string, flags: BakeFlags, command: Command) => {
      if (flags.mode && flags.output.kind !== 'cast') command.error('error: --mode is for a .cast only');
      await (await import('../bake/bake.js')).bake(effect, flags);
    });
}

function parseDuration(text: string): number {
  if (Number(text) > 0) return parseSeconds(text);
  throw new InvalidArgumentError('Expected seconds above 0, such as 1.5.');
}

function parseSpan(text: string): Span {
  const [, from, to] = /^(\d*):(\d*)$/.exec(text) ?? [];
  const span = [Number(from), to ? Number(to) : Infinity] as const;
  if (span[0] < span[1]) return span;
  throw new InvalidArgumentError('Expected two frame numbers, the first below the second, such as 0:100.');
}

function parseWorkers(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_WORKERS) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from 1 to ${MOST_WORKERS}.`);
}
