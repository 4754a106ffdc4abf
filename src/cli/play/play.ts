import type { Mode } from '../../entries/terminal.js';
import { note } from '../report.js';
import { effectPath, type StageOptions, reportLoaded } from '../stage.js';
import { playLive } from './live.js';
import { Player } from './player.js';
import { loadScene } from './scene.js';
import { frameAt, frameUnderWay } from './text-frame.js';

interface PlayOptions extends StageOptions {
  duration?: number;
  mode?: Mode;
}

export async function play(argument: string, options: PlayOptions): Promise<void> {
  const path = effectPath(argument);
  const scene = await loadScene(path, options);
  reportLoaded(argument, scene, options.param);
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
