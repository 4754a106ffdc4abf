import { snapshot } from '../../loading/snapshot.js';
import type { EffectSource } from '../../runtime/world.js';
import type { PlayOptions } from './options.js';
import type { Player } from './player.js';

/** Plays an effect object, or the file at a URL, on a canvas. It replaces whatever was playing there. */
export async function play(
  canvas: HTMLCanvasElement,
  source: EffectSource,
  options: PlayOptions = {},
): Promise<Player> {
  const copies = snapshot(source, options, ['params', 'background']);
  // On demand, or a bundler would give it to a page that only calls `confetti`.
  return (await import('./open-player.js')).playUntil(undefined, canvas, ...copies);
}
