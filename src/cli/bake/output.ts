import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { atlasOf } from '../../bake/formats/atlas.js';
import type { FileFormat, Format } from '../../bake/formats/format.js';
import type { Settings } from '../../bake/settings.js';
import { Draft } from '../write-whole.js';
import { pathOfFrame, type Target } from './target.js';

/** The files of one bake. No earlier file is replaced until all of them are whole. */
export class Output {
  private readonly drafts: Draft[] = [];

  /** Opens the first files at once, so that a bad path fails before the work. Gives what writes the pieces. */
  open(
    { kind, path }: Target,
    format: Format,
    settings: Settings,
  ): (pieces: AsyncIterable<unknown>) => Promise<void> {
    if (kind === 'sequence') {
      new Draft(pathOfFrame(path, settings.frames[0])).discard();
      return (frames) => this.writeFrames(path, settings.frames[0], frames as AsyncIterable<Uint8Array>);
    }
    const file = this.draft(path);
    if (kind === 'sheet') this.writeAtlas(path, settings);
    return async (pieces) => {
      const joiner = (format as FileFormat).join(settings);
      for await (const piece of pieces) file.write(joiner.add(piece));
      file.write(joiner.end());
    };
  }

  /** It does not wait, so no signal is handled between a sheet and its atlas. */
  publish(): void {
    for (const draft of this.drafts) draft.finish();
    for (const draft of this.drafts) draft.publish();
  }

  discard(): void {
    for (const draft of this.drafts.splice(0)) draft.discard();
  }

  private draft(path: string): Draft {
    const draft = new Draft(path);
    this.drafts.push(draft);
    return draft;
  }

  /** A frame that replaces nothing is published at once, so a long bake that is cut short keeps its work. */
  private async writeFrames(
    pattern: string,
    frame: number,
    frames: AsyncIterable<Uint8Array>,
  ): Promise<void> {
    for await (const png of frames) {
      const draft = this.draft(pathOfFrame(pattern, frame++));
      draft.write(png);
      draft.finish();
      if (draft.replaces) continue;
      draft.publish();
      this.drafts.pop();
    }
  }

  private writeAtlas(sheet: string, settings: Settings): void {
    const path = sheet.replace(/png$/i, 'json');
    // The user did not name this file, and `bake fire.json -o fire.png` would cost them their effect.
    if (holdsNoAtlas(path))
      throw new Error(`the atlas would replace ${path}, which is no atlas; give the sheet another name`);
    this.draft(path).write(`${JSON.stringify(atlasOf(settings, basename(sheet)), null, 2)}\n`);
  }
}

function holdsNoAtlas(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile() || found.size === 0) return false;
  try {
    return !JSON.parse(readFileSync(path, 'utf8')).frames;
  } catch {
    return true;
  }
}
