import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import { figure } from '../../messages/wording.js';
import type { Settings } from '../settings.js';

/** Pixels around each frame that repeat its edge, so that filtering never reaches a neighbour. */
export const MARGIN = 1;

interface Size {
  w: number;
  h: number;
}
type Rectangle = Size & { x: number; y: number };

/** TexturePacker's JSON hash form, with the `animations` that PixiJS and Phaser read. */
export interface Atlas {
  frames: Record<
    string,
    { frame: Rectangle; rotated: false; trimmed: false; spriteSourceSize: Rectangle; sourceSize: Size }
  >;
  animations: Record<string, string[]>;
  meta: {
    app: string;
    version: string;
    image: string;
    format: string;
    size: Size;
    scale: string;
    frameRate: number;
  };
}

export interface Layout {
  readonly columns: number;
  readonly cell: Size;
  readonly size: Size;
}

type Film = Pick<Settings, 'width' | 'height' | 'fps' | 'frames' | 'frameCount'>;

/** Rows of frames, as near to a square as fits the limit. */
export function layOut({ width, height, frames: [from, to] }: Film): Layout {
  const count = to - from;
  const cell = { w: width + 2 * MARGIN, h: height + 2 * MARGIN };
  const [mostColumns, mostRows] = [cell.w, cell.h].map((side) => Math.floor(MAX_IMAGE_SIDE / side));
  if (count > mostColumns * mostRows) {
    throw new RangeError(
      `a sheet's side is at most ${figure(MAX_IMAGE_SIDE)} pixels, which holds ${figure(mostColumns * mostRows)} frames of ${width}x${height}, not ${figure(count)}; take a smaller size or fewer frames`,
    );
  }
  const square = Math.ceil(Math.sqrt((count * cell.h) / cell.w));
  const rows = Math.ceil(count / Math.min(mostColumns, Math.max(square, Math.ceil(count / mostRows))));
  const columns = Math.ceil(count / rows);
  return { columns, cell, size: { w: columns * cell.w, h: rows * cell.h } };
}

/** `image` is the sheet's file name. Without its ending, it names the animation and the frames. */
export function atlasOf(settings: Film, image: string): Atlas {
  const { width: w, height: h, fps, frames, frameCount } = settings;
  const { columns, cell, size } = layOut(settings);
  const name = image.replace(/\.png$/i, '');
  const digits = Math.max(4, String(frameCount - 1).length);
  const entries = Array.from({ length: frames[1] - frames[0] }, (_, i): [string, Atlas['frames'][string]] => [
    `${name}-${String(frames[0] + i).padStart(digits, '0')}`,
    {
      frame: { x: (i % columns) * cell.w + MARGIN, y: Math.floor(i / columns) * cell.h + MARGIN, w, h },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, w, h },
      sourceSize: { w, h },
    },
  ]);
  return {
    frames: Object.fromEntries(entries),
    animations: { [name]: entries.map(([key]) => key) },
    meta: { app: 'iskra', version: '1.0', image, format: 'RGBA8888', size, scale: '1', frameRate: fps },
  };
}
