import { MAX_IMAGE_SIDE } from '../plan/limits.js';
import { figure } from '../messages/wording.js';
import type { Background } from '../render/raster/raster.js';
import type { Mode } from '../terminal/modes/mode.js';
import type { ParamValue } from '../plan/params.js';
import { type ChoreographyOptions, constantsOf, type Script } from './choreography/options.js';
import { resolveChoreography } from './choreography/resolve.js';
import { resolveShot, type ShotOptions } from './framing/options.js';
import { type Packing, resolvePacking } from './sheets/packing.js';

/** Frames from the first number up to but not including the second. */
export type Span = readonly [from: number, to: number];

export interface ClipOptions extends ChoreographyOptions, ShotOptions {
  /** Seconds, rounded to whole frames. */
  duration: number;
  /** Default: 30. A GIF has at most 50, and an APNG or a WebP 80. */
  fps?: number;
  /** In pixels, 640 by 480 by default; for a cast in columns and rows, 80 by 24. */
  width?: number;
  height?: number;
  /** The last frame leads into the first. */
  loop?: boolean;
  /** The effect's time at frame 0. Not for a loop. Default: 0. */
  start?: number;
  /** Only these frames of the whole. Default: all. */
  frames?: Span;
  /** Default: opaque black. */
  background?: Background;
  /** Default: 0. */
  seed?: number;
  /** Pixels of the picture to one of a size in `"pixels"`. Default: 1. */
  pixelRatio?: number;
  /** For a cast: how sprites become characters. Default: `'half'`. */
  mode?: Mode;
}

export interface Settings
  extends
    Required<Packing>,
    Required<Omit<ClipOptions, keyof ChoreographyOptions | keyof ShotOptions>>,
    ShotOptions {
  /** Those that stay as they are. */
  readonly params: Readonly<Record<string, ParamValue>>;
  readonly choreography?: Script | undefined;
  /** It is drawn for a terminal, so `width` and `height` are columns and rows. */
  readonly inCharacters?: boolean;
  /** The frames of the whole, whatever `frames` says. `duration` is exactly this long. */
  readonly frameCount: number;
}

/** The defaults and limits of an output format. */
export interface FormatLimits {
  /** As in "a GIF". */
  readonly noun: string;
  readonly mostFps?: number;
  readonly usualSize?: readonly [number, number];
  readonly longestSide?: number;
  readonly inCharacters?: boolean;
}

const MOST_FRAMES = 10_000_000;
const LEAST_FPS = 0.01;
const MOST_FPS = 1000;

function checkSize(width: number, height: number, longest = MAX_IMAGE_SIDE): void {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= longest)) return;
  throw new RangeError(`size ${width}x${height}: a side must be whole, from 1 to ${figure(longest)}`);
}

function checkSpan([from, to]: Span, frameCount: number): Span {
  if (!(Number.isInteger(from) && from >= 0 && to > from && to === Math.floor(to)))
    throw new RangeError(`frames ${from}:${to}: expected whole numbers from 0, the first below the second`);
  if (from >= frameCount)
    throw new RangeError(`there is no frame ${from}: the frames are numbered 0 to ${frameCount - 1}`);
  return [from, Math.min(to, frameCount)];
}

/** Fills in the defaults, refuses what passes a limit, and notes what it had to change. */
export function resolveSettings(
  options: ClipOptions & Packing,
  limits: FormatLimits,
  note: (text: string) => void,
): Settings {
  const { noun, mostFps = MOST_FPS, usualSize = [640, 480], longestSide } = limits;
  const { duration, fps: wantedFps = 30, width = usualSize[0], height = usualSize[1] } = options;
  const {
    loop = false,
    start = 0,
    background = [0, 0, 0, options.trim ? 0 : 1],
    frames = [0, Infinity],
  } = options;
  const { seed = 0, pixelRatio = 1, mode = 'half' } = options;
  checkSize(width, height, longestSide);
  if (!(duration > 0)) throw new RangeError(`duration must be above 0 seconds, but is ${duration}`);
  if (!(start >= 0)) throw new RangeError(`start must be 0 seconds or more, but is ${start}`);
  if (loop && start > 0) throw new RangeError('a loop warms itself up, and takes no start');
  if (!(wantedFps >= LEAST_FPS && wantedFps <= MOST_FPS))
    throw new RangeError(`fps must be from ${LEAST_FPS} to ${figure(MOST_FPS)}, but is ${wantedFps}`);

  const fps = Math.min(wantedFps, mostFps);
  if (fps < wantedFps) note(`${noun} plays at most ${fps} frames a second, so that is what it has`);
  const frameCount = Math.max(1, Math.round(duration * fps));
  if (frameCount > MOST_FRAMES)
    throw new RangeError(`that is ${figure(frameCount)} frames; the limit is ${figure(MOST_FRAMES)}`);
  return {
    ...{ width, height, fps, loop, start, background, seed, pixelRatio, mode, frameCount },
    ...resolveShot(options, limits.inCharacters),
    inCharacters: limits.inCharacters,
    params: constantsOf(options.params),
    choreography: resolveChoreography(options, frameCount / fps),
    ...resolvePacking(options, { width, height, background }, note),
    duration: frameCount / fps,
    frames: checkSpan(frames, frameCount),
  };
}
