// What the worker can be asked to do.
import type { EffectFile } from 'iskra/tools';
import { bakeFrames, bakeGif, type BakeOptions, bakePng, bakeSheet, EmptyBakeError } from 'iskra/bake';
import { presenceOf } from 'iskra/tools';

export interface Job {
  readonly kind: keyof typeof JOBS;
  readonly effect: EffectFile;
  /** The outputs' name, without its extension. */
  readonly stem: string;
  /** Only those that can be sent to a worker. */
  readonly options: BakeOptions;
}

export interface Output {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export type Report =
  | { type: 'progress'; share: number }
  | { type: 'note'; text: string }
  | { type: 'done'; outputs: Output[] }
  | { type: 'failed'; message: string };

const SEARCH = { width: 32, height: 24, pixelRatio: 24 / 480, start: 0.15, fps: 5, duration: 2.4 };

async function bestMoment(effect: EffectFile): Promise<number> {
  const presences = [];
  try {
    for await (const { data } of bakeFrames(effect, SEARCH))
      presences.push(presenceOf(new Uint8ClampedArray(data), [0, 0, 0, 1]));
  } catch (error) {
    if (error instanceof EmptyBakeError) return SEARCH.start;
    throw error;
  }
  return SEARCH.start + presences.indexOf(Math.max(...presences)) / SEARCH.fps;
}

async function png(effect: EffectFile, stem: string, options: BakeOptions): Promise<Output[]> {
  return [{ name: `${stem}.png`, bytes: await bakePng(effect, { ...options, time: options.start ?? 0 }) }];
}

export const JOBS = {
  png,

  async gif(effect: EffectFile, stem: string, options: BakeOptions): Promise<Output[]> {
    return [{ name: `${stem}.gif`, bytes: await bakeGif(effect, options) }];
  },

  /** With a suffix, or the atlas would have the effect's own name. */
  async sheet(effect: EffectFile, stem: string, options: BakeOptions): Promise<Output[]> {
    const image = `${stem}-sheet.png`;
    const { png, atlas } = await bakeSheet(effect, { ...options, image });
    return [
      { name: image, bytes: png },
      { name: `${stem}-sheet.json`, bytes: new TextEncoder().encode(JSON.stringify(atlas, null, 2)) },
    ];
  },

  async thumbnail(effect: EffectFile, stem: string, options: BakeOptions): Promise<Output[]> {
    return png(effect, stem, { ...options, start: await bestMoment(effect) });
  },
};
