import { MAX_FILE_BYTES } from '../../plan/limits.js';
import { folded } from '../../messages/wording.js';
import { indexBy } from '../shared/collections.js';

/** The files that lie with an effect. A name is `spark.png` or `images/spark.png`, and never leads elsewhere. */
export interface NearbyFiles {
  /** `undefined` where there is no such file. */
  readFile?(name: string): Uint8Array | undefined | Promise<Uint8Array | undefined>;
  /** Every name that `readFile` has. Atlases, and names in any letter case, are found through it. */
  listFiles?(): readonly string[] | Promise<readonly string[]>;
  /** @internal Told of each file that goes into the effect. Others are read only to look for an atlas. */
  onUse?(name: string): void;
  /** @internal Why one of the folders could not be searched. */
  readonly refusal?: string;
}

export const SUBFOLDERS = ['', 'images/'];
const EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp', 'avif', 'svg', 'tga', 'tiff', 'tif'];

export const baseName = (path: string): string =>
  path
    .split(/[/\\:]/)
    .pop()!
    .trim();

/** A number or a lone letter after a dot belongs to the name, except for libGDX's `.p`. */
export const stemOf = (path: string): string => baseName(path).replace(/\.(p|[a-z][a-z\d]{1,7})$/i, '');

export class Folder {
  private listing?: Promise<readonly string[]>;
  private byFoldedName?: Map<string, string>;

  constructor(private readonly files: NearbyFiles) {}

  list(): Promise<readonly string[]> {
    return (this.listing ??= Promise.resolve(this.files.listFiles?.() ?? []));
  }

  async read(name: string): Promise<Uint8Array | undefined> {
    const bytes = await this.files.readFile?.(name);
    if (bytes && bytes.length > MAX_FILE_BYTES) throw new Error(`it is over ${MAX_FILE_BYTES / 2 ** 20} MB`);
    return bytes;
  }

  get refusal(): string | undefined {
    return this.files.refusal;
  }

  noteUse(name: string): void {
    this.files.onUse?.(name);
  }

  /** The image of this very name. */
  findExact(path: string): Promise<Uint8Array | undefined> {
    return this.first([baseName(path)]);
  }

  /** An image that differs from the name in its extension alone. */
  findSimilar(path: string): Promise<Uint8Array | undefined> {
    return this.first(EXTENSIONS.map((extension) => `${stemOf(path)}.${extension}`));
  }

  private async first(bases: readonly string[]): Promise<Uint8Array | undefined> {
    const listed = (this.byFoldedName ??= indexBy(await this.list(), folded));
    const names = bases
      .filter((base) => /[^.]/.test(base) && !/\p{Cc}/u.test(base))
      .flatMap((base) => SUBFOLDERS.map((folder) => folder + base))
      .flatMap((name) => [name, listed.get(folded(name)) ?? name.toLowerCase()]);
    for (const name of new Set(names)) {
      const bytes = await this.read(name);
      if (!bytes) continue;
      this.noteUse(name);
      return bytes;
    }
  }
}
