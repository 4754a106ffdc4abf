import { type Command, Option } from 'commander';
import { type Mode, MODES } from '../../entries/terminal.js';
import { reportLosses } from '../import/report-losses.js';
import { parseSeconds } from '../parse-options.js';
import { playLive } from '../play/live.js';
import { Player } from '../play/player.js';
import { loadScene } from '../play/scene.js';
import { frameAt, frameUnderWay } from '../play/text-frame.js';
import { note } from '../report.js';
import { effectPath, noteClampedParams, stageCommand, type StageOptions } from '../stage.js';

interface PlayOptions extends StageOptions {
  duration?: number;
  mode?: Mode;
}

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
    .action(play);
}

async function play(argument: string, options: PlayOptions): Promise<void> {
  const path = effectPath(argument);
  const scene = await loadScene(path, options);
  reportLosses(argument, scene.imported);
  noteClampedParams(scene.effect, options.param);
  const isDumb = process.env.TERM === 'dumb';
  if (process.stdout.isTTY && !isDumb) {
    return playLive(new Player(scene, options.mode ?? 'half'), path, options, options.duration);
  }
  // Glyphs that the file chose are replaced only for one who asks for ASCII.
  const { mode = scene.isOnGrid && !isDumb ? 'half' : 'ascii', duration } = options;
  const frame = duration === undefined ? frameUnderWay(scene, mode) : frameAt(scene, mode, duration);
  process.stdout.write(frame);
  if (frame.trim() === '') note('nothing shows in this frame; --duration picks the moment');
}
