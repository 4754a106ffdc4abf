import { lstatSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FileFormat, Format } from '../../bake/formats/format.js';
import type { BakeJob } from '../../bake/job.js';
import type { Settings } from '../../bake/settings.js';
import { checkDestination, type Destination, isInput, removeFile } from '../write/destination.js';
import { Draft } from '../write/draft.js';
import { makeFolders } from '../write/folders.js';
import { writeToStdout } from '../write/stdout.js';
import { isBakedFrame, markFrame } from './frame-mark.js';
import { SheetOutput } from './sheet-output.js';
import { frameOfName, pathOfFrame, type Target } from './target.js';
import type { VideoEncoder } from './video/encoder.js';

type Writer = (pieces: AsyncIterable<unknown>) => Promise<void>;

/** The files of one bake. No earlier file is replaced or removed until all of them are whole. */
export class Output {
  private readonly drafts: Draft[] = [];
  private staleFiles = (): string[] => [];
  private removeEmptyFolders = (): void => {};

  constructor(
    private readonly inputs: readonly URL[],
    /** For a video. */
    private readonly encoder?: VideoEncoder,
  ) {}

  /** Checks every path at once, so that a refusal comes before the work. Gives what writes the pieces. */
  open({ kind, path }: Target, format: Format, job: BakeJob): Writer {
    const { settings } = job;
    if (kind === 'raw') return (frames) => writeToStdout(frames as AsyncIterable<Uint8Array>);
    this.removeEmptyFolders = makeFolders(kind === 'sequence' ? pathOfFrame(path, 0) : path);
    if (kind === 'sequence') return this.openSequence(path, settings);
    if (kind === 'sheet') return this.openSheet(path, job);
    const destination = checkDestination(path, { inputs: this.inputs });
    const file = this.draft(destination);
    const { encoder } = this;
    if (encoder) return (frames) => encoder.write(frames as AsyncIterable<Uint8Array>, settings, file);
    const joiner = (format as FileFormat).join(settings);
    if (joiner.header && destination.isStream)
      throw new Error(
        `cannot write ${path}: ${format.noun} begins with its length, so it cannot go into a pipe or a device`,
      );
    return async (pieces) => {
      for await (const piece of pieces) await file.write(joiner.add(piece));
      await file.write(joiner.end());
      if (joiner.header) file.rewriteStart(joiner.header());
      file.finish();
    };
  }

  /** Synchronous, so that no signal is handled between a sheet's pages and atlases. */
  publish(): void {
    for (const draft of this.drafts) draft.finish();
    for (const draft of this.drafts) draft.publish();
    for (const path of this.staleFiles()) removeFile(path);
  }

  /** Removes the drafts at once, and resolves when no process is left. */
  async discard(): Promise<void> {
    const stopped = this.encoder?.stop();
    const drafts = this.drafts.splice(0);
    const remove = (): void => {
      for (const draft of drafts) draft.discard();
      this.removeEmptyFolders();
    };
    remove();
    // ffmpeg may have been opening its file just then.
    await stopped?.then(remove);
  }

  private draft(destination: Destination): Draft {
    const draft = new Draft(destination);
    this.drafts.push(draft);
    return draft;
  }

  private openSheet(path: string, job: BakeJob): Writer {
    const sheet = new SheetOutput(path, job, this.inputs);
    this.staleFiles = () => sheet.staleFiles();
    return (pieces) => sheet.write(pieces, (destination) => this.draft(destination));
  }

  private checkFrame(pattern: string, frame: number): Destination {
    return checkDestination(pathOfFrame(pattern, frame), {
      inputs: this.inputs,
      isUnnamed: true,
      objection: (path) =>
        isOwnFrame(path, frame)
          ? undefined
          : 'it is no frame as Iskra wrote it; remove it, or give the frames another name',
    });
  }

  private openSequence(pattern: string, { frames: [from, to], frameCount }: Settings): Writer {
    this.checkFrame(pattern, from);
    for (const frame of framesOnDisk(pattern))
      if (frame > from && frame < to) this.checkFrame(pattern, frame);
    // A bake of some frames leaves the other files alone, since other runs may be baking them.
    if (to - from === frameCount) {
      this.staleFiles = () =>
        framesOnDisk(pattern)
          .filter((frame) => frame >= to && this.isRemovable(pathOfFrame(pattern, frame), frame))
          .map((frame) => pathOfFrame(pattern, frame));
    }
    return async (pngs) => {
      let frame = from;
      for await (const png of pngs) await this.writeFrame(pattern, frame++, png as Uint8Array);
    };
  }

  private isRemovable(path: string, frame: number): boolean {
    return isOwnFrame(path, frame) && !isInput(path, this.inputs);
  }

  /** A frame that replaces nothing is published at once, so a long bake that is cut short keeps its work. */
  private async writeFrame(pattern: string, frame: number, png: Uint8Array): Promise<void> {
    const draft = this.draft(this.checkFrame(pattern, frame));
    await draft.write(markFrame(png, frame));
    draft.finish();
    if (draft.destination.replaced) return;
    draft.publish();
    this.drafts.pop();
  }
}

/** A bake makes no links, and one may lead to a frame of another film. */
const isOwnFrame = (path: string, frame: number): boolean =>
  !!lstatSync(path, { throwIfNoEntry: false })?.isFile() && isBakedFrame(path, frame);

function framesOnDisk(pattern: string): number[] {
  return readdirSync(dirname(pathOfFrame(pattern, 0)))
    .flatMap((name) => frameOfName(pattern, name) ?? [])
    .sort((a, b) => a - b);
}
