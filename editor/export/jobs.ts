// What the worker can be asked to do.
import { zipSync } from 'fflate';
import {
  bakeFrames,
  bakeGif,
  type BakeOptions,
  bakePng,
  bakeSheet,
  bakeSheetFiles,
  bakeWebp,
  EmptyBakeError,
  type Pixels,
  type SheetOptions,
} from 'iskra/bake';
import { encodePng } from 'iskra/raster';
import { type EffectFile, presenceOf } from 'iskra/tools';
import type { Container } from './video/codecs.js';
import { encodeVideo } from './video/encode.js';

type Jobs = typeof JOBS;
export type JobKind = keyof Jobs;
export type Result<Kind extends JobKind> = Awaited<ReturnType<Jobs[Kind]>>;

export interface Job {
  readonly effect: EffectFile;
  /** The outputs' name, without its extension. */
  readonly stem: string;
  /** Only those that can be sent to a worker. */
  readonly options: SheetOptions;
}

export interface Output {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export type Report =
  | { type: 'progress'; share: number }
  | { type: 'note'; text: string }
  | { type: 'done'; result: unknown }
  | { type: 'failed'; message: string; isEmpty: boolean };

const SEARCH = { width: 32, height: 24, pixelRatio: 24 / 480, start: 0.15, fps: 5, duration: 2.4 };

/** The time of the frame that scores highest, unless all are empty. */
async function bestMoment(
  effect: EffectFile,
  options: BakeOptions,
  scoreOf: (pixels: Pixels) => number,
): Promise<number | undefined> {
  const scores = [];
  try {
    for await (const pixels of bakeFrames(effect, options)) scores.push(scoreOf(pixels));
  } catch (error) {
    if (error instanceof EmptyBakeError) return undefined;
    throw error;
  }
  return options.start! + scores.indexOf(Math.max(...scores)) / options.fps!;
}

const video =
  (container: Container) =>
  ({ effect, options }: Job) => {
    const clip = { width: options.width!, height: options.height!, fps: options.fps! };
    return encodeVideo(bakeFrames(effect, options), container, clip, options.background![3] < 1);
  };

export const JOBS = {
  /** The first frame. Unlike `bakePng`, this refuses a bake that is empty. */
  async png({ effect, stem, options }: Job): Promise<Output[]> {
    const frames = bakeFrames(effect, options);
    const bytes = encodePng((await frames.next()).value) as Output['bytes'];
    await frames.return(undefined);
    return [{ name: `${stem}.png`, bytes }];
  },

  async gif({ effect, stem, options }: Job): Promise<Output[]> {
    return [{ name: `${stem}.gif`, bytes: await bakeGif(effect, options) }];
  },

  async webp({ effect, stem, options }: Job): Promise<Output[]> {
    return [{ name: `${stem}.webp`, bytes: await bakeWebp(effect, options) }];
  },

  mp4: video('mp4'),
  webm: video('webm'),

  /** A page and its atlas, or an archive of several. */
  async sheet({ effect, stem, options }: Job): Promise<Output[]> {
    const files: Output[] = [];
    for await (const file of bakeSheetFiles(effect, { ...options, image: `${stem}-sheet.png` }))
      files.push(file as Output);
    if (files.length <= 2) return files;
    const entries = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
    return [{ name: `${stem}-sheet.zip`, bytes: zipSync(entries, { level: 0 }) as Output['bytes'] }];
  },

  /** Pixels to a unit, which a fit knows only once it has played the bake. */
  async scale({ effect, options }: Job): Promise<number> {
    const oneFrame = { frames: [0, 1], shutter: 0, trim: false, margin: 0, maxSize: undefined } as const;
    return (await bakeSheet(effect, { ...options, ...oneFrame })).atlas.meta.pixelsPerUnit!;
  },

  /** The moment that covers most of a transparent picture. */
  fullest({ effect, options }: Job): Promise<number | undefined> {
    return bestMoment(effect, options, ({ data }) => {
      let cover = 0;
      for (let i = 3; i < data.length; i += 4) cover += data[i];
      return cover;
    });
  },

  async thumbnail({ effect, stem, options }: Job): Promise<Output[]> {
    const presence = ({ data }: Pixels) => presenceOf(new Uint8ClampedArray(data), [0, 0, 0, 1]);
    const time = effect.still ?? (await bestMoment(effect, SEARCH, presence)) ?? SEARCH.start;
    return [{ name: `${stem}.png`, bytes: await bakePng(effect, { ...options, time }) }];
  },
};
