import { type Command, Option } from 'commander';
import type { Span } from '../../bake/settings.js';
import { MODES } from '../../terminal/modes/mode.js';
import type { BakeFlags } from '../bake/flags.js';
import { addShotOptions, backgroundOption, sizeOption } from '../options/picture.js';
import { addSheetOptions } from '../options/sheet.js';
import { parseTarget } from '../bake/target.js';
import { parseFps, parseSeconds, expected } from '../options/parse.js';
import { stageCommand } from './stage-command.js';

const MOST_WORKERS = 256;

const HELP = `
The name of the output picks its kind:
  fire.mov, fire.webm   a video (ProRes 4444, VP9), through ffmpeg
  fire.mp4              a video without alpha (H.264), through ffmpeg
  fire.gif, fire.apng   an animation
  fire.webp             a lossless animation, smaller than an APNG
  fire.png              a sprite sheet, with its atlas in fire.json
  fire-%04d.png         a file for each frame, numbered from 0; fire-####.png too
  fire.cast             a recording of a terminal, for asciinema
  -                     raw RGBA frames on stdout

For alpha, add --background transparent.

Example:
  iskra bake campfire -o fire.png --duration 2 --loop --size 128x128 --background transparent

Your logo as a video, and a sheet seen from a corner:
  iskra bake logo-dissolve --texture logo=my-logo.png --param once=1 -o logo.mov --duration 5 --background transparent
  iskra bake explosion -o boom.png --duration 2.5 --size 256x256 --camera 3,3,4 --fit --trim`;

export function addBake(program: Command): void {
  const start = new Option('--start <seconds>', "the effect's time at frame 0 (default: 0)");
  const mode = new Option('--mode <mode>', 'for a .cast: how sprites become characters (default: half)');
  const command = stageCommand(program, 'bake')
    .description('draw a video, an animation, a sprite sheet or a sequence of pictures')
    .requiredOption('-o, --output <file>', 'the file to write; its name chooses the format', parseTarget)
    .requiredOption('--duration <seconds>', 'the length, rounded to whole frames', parseDuration)
    .option('--fps <n>', 'frames a second, such as 24 or 30000/1001', parseFps, 30)
    .addOption(
      sizeOption('the frame size in pixels (default: 640x480), or in characters for a .cast (80x24)'),
    )
    .addOption(backgroundOption())
    .option('--loop', 'makes the last frame lead into the first')
    .addOption(start.argParser(parseSeconds).conflicts('loop'))
    .option('--frames <A:B>', 'only frames A up to but not including B; either may be left out', parseSpan)
    .addOption(mode.choices(MODES))
    .option('--workers <n>', 'the number of threads (default: one for each core)', parseWorkers)
    .addHelpText('after', HELP)
    .action(async (effect: string, flags: BakeFlags) => {
      if (flags.pixelRatio && flags.output.kind === 'cast')
        command.error('error: --pixel-ratio is not for a .cast');
      if (flags.mode && flags.output.kind !== 'cast') command.error('error: --mode is for a .cast only');
      if (flags.output.kind === 'raw' && process.stdout.isTTY)
        command.error('error: raw frames are not for a terminal; pipe them into a program, or into a file');
      await (await import('../bake/bake.js')).bake(effect, flags);
    });
  addShotOptions(command);
  addSheetOptions(command);
}

function parseDuration(text: string): number {
  return Number(text) > 0 ? parseSeconds(text) : expected('seconds above 0, such as 1.5');
}

function parseSpan(text: string): Span {
  const [, from, to] = /^(\d*):(\d*)$/.exec(text) ?? [];
  const span = [Number(from), to ? Number(to) : Infinity] as const;
  return span[0] < span[1] ? span : expected('two frame numbers, the first below the second, such as 0:100');
}

function parseWorkers(text: string): number {
  return /^[1-9]\d*$/.test(text) && Number(text) <= MOST_WORKERS
    ? Number(text)
    : expected(`a whole number from 1 to ${MOST_WORKERS}`);
}
