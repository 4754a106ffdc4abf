import { lstatSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { type Atlas, atlasOfImage, imageOfPage, textOfAtlas } from '../../bake/formats/atlas.js';
import { placementOf } from '../../bake/framing/placement.js';
import type { BakeJob } from '../../bake/job.js';
import { sheetParts } from '../../bake/sheets/files.js';
import { gridOf } from '../../bake/sheets/rows.js';
import { note } from '../report.js';
import { checkDestination, type Destination, isInput } from '../write/destination.js';
import type { Draft } from '../write/draft.js';
import { isPictureOf, readBakedAtlas } from './baked-atlas.js';

const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });

const foreign = (what: string): string =>
  `it is no ${what} that Iskra wrote for this sheet, or it has been edited; remove it, or give the sheet another name`;

/** The pages of a sheet, and their atlases. The user names only the first page. */
export class SheetOutput {
  private readonly first: Destination;
  private pageCount = 0;

  /** Checks the pages that there are sure to be, so that a refusal comes before the work. */
  constructor(
    private readonly path: string,
    private readonly job: BakeJob,
    private readonly inputs: readonly URL[],
  ) {
    this.first = checkDestination(path, { inputs });
    const { settings } = job;
    const [from, to] = settings.frames;
    const pages = settings.trim ? 1 : (to - from) / gridOf(settings).capacity;
    for (let page = 0; page < pages; page++) {
      this.checkAtlas(page);
      this.checkPicture(page);
    }
  }

  async write(pieces: AsyncIterable<unknown>, open: (destination: Destination) => Draft): Promise<void> {
    const { settings, camera } = this.job;
    const placement = placementOf(camera, settings.width);
    let file = open(this.first);
    this.pageCount = 1;
    for await (const part of sheetParts(pieces, settings, placement, basename(this.path))) {
      const isAtlas = 'atlas' in part;
      if (isAtlas || part.page === this.pageCount) {
        file.finish();
        file = open(isAtlas ? this.checkAtlas(part.page) : this.checkPicture(this.pageCount++));
      }
      await file.write(isAtlas ? textOfAtlas(part.atlas) : part.png);
    }
    if (this.pageCount > 1) {
      const last = imageOfPage(this.path, this.pageCount - 1);
      note(`the sheet has ${this.pageCount} pages, up to ${last}; ${atlasOfImage(this.path)} lists them all`);
    }
  }

  /** The later pages of an earlier, longer sheet. A page stays whole if any of it is the user's. */
  staleFiles(): string[] {
    const numbers = readdirSync(dirname(this.path)).map((name) => Number(/-(\d+)\.json$/.exec(name)?.[1]));
    return [...new Set(numbers)].flatMap((page) => {
      if (!(page >= this.pageCount) || !this.earlierAtlas(page)) return [];
      const picture = imageOfPage(this.path, page);
      const files = [picture, atlasOfImage(picture)];
      const isOwn = !entryAt(picture) || this.isEarlierPicture(page);
      return isOwn && !files.some((file) => isInput(file, this.inputs)) ? files : [];
    });
  }

  private earlierAtlas(page: number): Atlas | undefined {
    const path = atlasOfImage(imageOfPage(this.path, page));
    const read = (sheet: string) => readBakedAtlas(path, basename(sheet), page);
    if (page === 0) return read(this.path) ?? read(this.first.real);
    // A bake makes no links, and one may lead to a page of another sheet.
    return entryAt(path)?.isFile() ? read(this.path) : undefined;
  }

  private isEarlierPicture(page: number): boolean {
    const path = imageOfPage(this.path, page);
    const atlas = this.earlierAtlas(page);
    return !!atlas && !!entryAt(path)?.isFile() && isPictureOf(atlas, path);
  }

  private checkPicture(page: number): Destination {
    if (page === 0) return this.first;
    return checkDestination(imageOfPage(this.path, page), {
      inputs: this.inputs,
      isUnnamed: true,
      objection: () => (this.isEarlierPicture(page) ? undefined : foreign('page')),
    });
  }

  private checkAtlas(page: number): Destination {
    return checkDestination(atlasOfImage(imageOfPage(this.path, page)), {
      inputs: this.inputs,
      isUnnamed: true,
      objection: () => (this.earlierAtlas(page) ? undefined : foreign('atlas')),
    });
  }
}
