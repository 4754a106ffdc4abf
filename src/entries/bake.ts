import { FrameRenderer } from '../bake/frame-renderer.js';
import { apng } from '../bake/formats/apng.js';
import type { Atlas } from '../bake/formats/atlas.js';
import { cast } from '../bake/formats/cast.js';
import type { FileFormat, Format } from '../bake/formats/format.js';
import { gif } from '../bake/formats/gif.js';
import { sequence } from '../bake/formats/sequence.js';
import { sheet } from '../bake/formats/sheet.js';
import { webp } from '../bake/formats/webp.js';
import { localExecutor } from '../bake/local-executor.js';
import { pacer, type Progress } from '../bake/pacer.js';
import { createBakeJob, stillAt } from '../bake/job.js';
import { run } from '../bake/run.js';
import { type ClipOptions, resolveSettings } from '../bake/settings.js';
import { filesOf, onePageOf, type SheetFile, singleSheet } from '../bake/sheets/in-memory.js';
import type { Packing } from '../bake/sheets/packing.js';
import { concat } from '../images/bytes.js';
import { encodePng } from '../images/encode-png.js';
import type { Pixels } from '../render/batches.js';
import type { EffectSource, LoadOptions } from '../runtime/world.js';
import { checkSource } from '../loading/check-source.js';
import { loadEffect } from '../loading/load.js';
import { inOwnWorld } from '../loading/own-world.js';
import { snapshot } from '../loading/snapshot.js';

export interface BakeOptions extends ClipOptions, LoadOptions, Progress {
  /** Told of each thing that had to be changed or left out, in a sentence for people. */
  onNote?(text: string): void;
}

export interface PngOptions extends Omit<BakeOptions, 'duration' | 'loop' | 'start' | 'frames'> {
  /** The moment, in seconds. */
  time: number;
}

export interface SheetOptions extends BakeOptions, Packing {
  /** The file name by which the atlas refers to the sheet. Default: `'sheet.png'`. */
  image?: string;
}

type Bytes = Uint8Array<ArrayBuffer>;

const atCall = <Options extends BakeOptions>(
  source: EffectSource,
  options: Options,
): [EffectSource, Options] =>
  snapshot(source, options, [
    'params',
    'position',
    'rotation',
    'view',
    'camera',
    'emit',
    'background',
    'frames',
  ]);

async function openRenderer(
  format: Format,
  source: EffectSource,
  options: BakeOptions,
  isStill = false,
): Promise<FrameRenderer> {
  const { signal, onNote: note = () => {} } = options;
  signal?.throwIfAborted();
  const settings = resolveSettings(options, format, note);
  format.check?.(settings);
  const load = inOwnWorld();
  const compiled = await checkSource(await loadEffect(source, options, { yDown: false, isSolid: undefined }));
  return FrameRenderer.open(await createBakeJob(compiled, settings, { load, note, signal, isStill }), load);
}

async function encodeFile<Piece>(
  format: FileFormat<Piece>,
  renderer: FrameRenderer,
  progress: Progress,
): Promise<Bytes> {
  try {
    const joiner = format.join(renderer.settings);
    const parts: Uint8Array[] = [];
    for await (const piece of run(format, renderer.settings, localExecutor(format, renderer, progress)))
      parts.push(joiner.add(piece));
    const file = concat([...parts, joiner.end()]);
    if (joiner.header) file.set(joiner.header());
    return file;
  } finally {
    renderer.dispose();
  }
}

async function bakeFile<Piece>(
  format: FileFormat<Piece>,
  source: EffectSource,
  options: BakeOptions,
): Promise<Bytes> {
  return encodeFile(format, await openRenderer(format, source, options), options);
}

async function* framesOf(source: EffectSource, options: BakeOptions): AsyncGenerator<Pixels> {
  const renderer = await openRenderer(sequence, source, options);
  try {
    const [from, to] = renderer.settings.frames;
    const pace = pacer(to - from, options);
    for (let frame = from; frame < to; frame++) {
      const { width, height, data } = renderer.picture(frame);
      await pace();
      yield { width, height, data: data.slice() };
    }
  } finally {
    renderer.dispose();
  }
}

/** Each frame as RGBA with straight alpha, made when it is asked for. Frame i shows `start` + i ÷ `fps` seconds. */
export function bakeFrames(source: EffectSource, options: BakeOptions): AsyncGenerator<Pixels> {
  return framesOf(...atCall(source, options));
}

/** One moment as a PNG file. */
export async function bakePng(source: EffectSource, { time, ...options }: PngOptions): Promise<Bytes> {
  const still = { ...options, ...stillAt(time, options.fps) };
  const renderer = await openRenderer(sequence, ...atCall(source, still), true);
  try {
    return encodePng(await renderer.still(options.onNote ?? (() => {}))) as Bytes;
  } finally {
    renderer.dispose();
  }
}

export async function bakeGif(source: EffectSource, options: BakeOptions): Promise<Bytes> {
  return bakeFile(gif, ...atCall(source, options));
}

export async function bakeApng(source: EffectSource, options: BakeOptions): Promise<Bytes> {
  return bakeFile(apng, ...atCall(source, options));
}

/** A lossless animation. In a browser it needs a canvas that writes WebP, which Safari's does not. */
export async function bakeWebp(source: EffectSource, options: BakeOptions): Promise<Bytes> {
  return bakeFile(webp, ...atCall(source, options));
}

/** A recording of a terminal, in asciicast version 2. `width` and `height` are columns and rows. */
export async function bakeCast(source: EffectSource, options: BakeOptions): Promise<Bytes> {
  return bakeFile(cast, ...atCall(source, options));
}

/** All frames in one PNG file, and the atlas to save beside it as JSON. */
export async function bakeSheet(
  source: EffectSource,
  options: SheetOptions,
): Promise<{ png: Bytes; atlas: Atlas }> {
  [source, options] = atCall(source, options);
  return onePageOf(await openRenderer(singleSheet, source, options), options);
}

async function* sheetFilesOf(source: EffectSource, options: SheetOptions): AsyncGenerator<SheetFile> {
  yield* filesOf(await openRenderer(sheet, source, options), options);
}

/** The files of a sheet of any number of pages: the pictures as they are made, and then the atlases. */
export function bakeSheetFiles(source: EffectSource, options: SheetOptions): AsyncGenerator<SheetFile> {
  return sheetFilesOf(...atCall(source, options));
}

export { EmptyBakeError } from '../bake/blank.js';
export type { CameraOptions, Emit } from '../bake/framing/options.js';
export type { Atlas, Pixels, SheetFile };
