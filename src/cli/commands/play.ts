import type { Command } from 'commander';
import { playLive } from '../play-live.js';
import { parseSeconds } from '../parse-options.js';
import { note } from '../report.js';
import { openStage, stageCommand, type StageOptions } from '../stage.js';
import { frameAt, frameUnderWay } from '../text-frame.js';

interface PlayOptions extends StageOptions {
  duration?: number;
}

export function addPlay(program: Command): void {
  stageCommand(program, 'play')
    .description('play an effect in the terminal; into a pipe, print one frame as text')
    .option('--duration <seconds>', 'when to stop (default: when you press q)', parseSeconds)
    .addHelpText('after', '\nExample:\n  iskra play teardrop-fire --param base=3')
    .action(play);
}

async function play(argument: string, options: PlayOptions): Promise<void> {
  const stage = await openStage(argument, options);
  if (process.stdout.isTTY && process.env.TERM !== 'dumb') {
    return playLive(stage, stage.effect.name || argument, options.duration);
  }
  const frame = options.duration === undefined ? frameUnderWay(stage) : frameAt(stage, options.duration);
  process.stdout.write(frame);
  if (frame.trim() === '') note('nothing shows in this frame; --duration picks the moment');
}
