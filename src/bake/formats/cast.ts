import { CellBuffer, DEFAULT_COLOR } from '../../cells/cell-buffer.js';
import type { Background } from '../../render/raster/raster.js';
import type { World } from '../../runtime/world.js';
import { drawWorld } from '../../terminal/draw-world.js';
import { MOST_BOOST } from '../../terminal/exposure.js';
import { FrameEncoder } from '../../terminal/frame-encoder.js';
import { framingOf } from '../../terminal/placement.js';
import type { FrameRenderer } from '../frame-renderer.js';
import { dissolveCells } from '../loop/dissolve.js';
import type { Scene } from '../painter.js';
import { endingWith, type FileFormat } from './format.js';

const HIDE_CURSOR = '\x1b[?25l';
const RESTORE = '\x1b[0m\x1b[?25h';

const lines = (...values: unknown[]): Uint8Array =>
  new TextEncoder().encode(values.map((value) => `${JSON.stringify(value)}\n`).join(''));

const event = (seconds: number, text: string) => [Number(seconds.toFixed(6)), 'o', text];

function paperOf([red, green, blue, alpha]: Background): number {
  if (alpha === 0) return DEFAULT_COLOR;
  return [red, green, blue].reduce((rgb, channel) => (rgb << 8) | Math.round(255 * channel * alpha), 0);
}

/** Draws a frame, brightened at most `boost` times. Returns the boost that it used. */
function draw(cells: CellBuffer, renderer: FrameRenderer, frame: number, boost: number): number {
  const { background, mode } = renderer.settings;
  const framing = framingOf(renderer.view, renderer.hasCells, cells.columns, cells.rows);
  const paint = (target: CellBuffer, scene: Scene): number => {
    target.clear(paperOf(background));
    return drawWorld(target, scene as World, { ...framing, mode, boost });
  };
  const { scene, next } = renderer.shot(frame);
  if (!next) return paint(cells, scene);
  const other = screenOf(renderer);
  const used = Math.min(paint(cells, scene), paint(other, next.scene));
  dissolveCells(cells, other, next.share);
  return used;
}

const screenOf = ({ settings }: FrameRenderer) => new CellBuffer(settings.width, settings.height);

/** Asciicast version 2. All frames share one boost, so that a fade still fades. */
export const cast: FileFormat<Uint8Array, number, number> = {
  noun: 'a cast',
  usualSize: [80, 24],
  longestSide: 1024,
  inCharacters: true,
  firstPass: {
    sample: (renderer, frame) => draw(screenOf(renderer), renderer, frame, MOST_BOOST),
    conclude: (boosts) => Math.min(...boosts),
  },

  *encode(renderer, [from, to], boost) {
    const { width, height, fps, frames } = renderer.settings;
    const cells = screenOf(renderer);
    // A new encoder paints the whole screen first, so a span needs nothing of the one before it.
    const encoder = new FrameEncoder();
    for (let frame = from; frame < to; frame++) {
      draw(cells, renderer, frame, boost);
      const text = new TextDecoder().decode(encoder.encode(cells));
      const duration = (frames[1] - frames[0]) / fps;
      yield frame === frames[0]
        ? lines(
            { version: 2, width, height, duration, env: { TERM: 'xterm-256color' } },
            event(0, HIDE_CURSOR + text),
          )
        : lines(event((frame - frames[0]) / fps, text));
    }
  },

  // The last event also makes a player hold the last frame for its time.
  join: ({ fps, frames: [from, to] }) => endingWith(lines(event((to - from) / fps, RESTORE))),
};
