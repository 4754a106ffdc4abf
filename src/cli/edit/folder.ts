import { createHash } from 'node:crypto';
import { accessSync, constants, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { MAX_FILE_BYTES } from '../../effect/limits.js';
import { decodeImage } from '../../images/decode.js';
import { looksLikeEffect } from '../../importers/is-foreign.js';
import { filesNear } from '../import/import-file.js';
import { writeWhole } from '../write/whole.js';
import { isAtlasName, isEffectName, isForeignName, isImageName } from './protocol.js';
import { Refusal } from './refusal.js';

export const TOO_LARGE = `the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`;
export const OUTSIDE = "the editor reaches only the effect's folder";

export interface Contents {
  readonly bytes: Uint8Array;
  readonly version: string;
}

/** The file that the user asked for. It is served whatever its name, and wherever it then linked to. */
export interface NamedFile {
  readonly name: string;
  readonly isForeign: boolean;
}

const versionOf = (bytes: Uint8Array): string =>
  `"${createHash('sha256').update(bytes).digest('base64url')}"`;

/** No `..`, no dotfile, and nothing that Windows takes for a separator, a drive or a stream. */
const isPlain = (part: string): boolean => /^[^.]/.test(part) && !/[\\:\p{Cc}]/u.test(part);

const isKnownKind = (name: string): boolean =>
  [isEffectName, isImageName, isForeignName, isAtlasName].some((is) => is(name));

/** Where a path leads after every link, or `undefined` where there is nothing. */
function follow(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR', 'ELOOP'].includes((error as NodeJS.ErrnoException).code!)) throw error;
  }
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The effect's folder, and all of the disk that the server may touch. Names have `/` between their parts. */
export class EffectFolder {
  readonly path: string;
  private readonly namedTarget?: string;
  /** Files known to be effects, whatever a half-finished edit has left in them. */
  private readonly effects = new Set<string>();

  constructor(
    path: string,
    private readonly named?: NamedFile,
  ) {
    this.path = realpathSync(path);
    this.namedTarget = named && follow(join(this.path, named.name));
    if (named && !named.isForeign) this.effects.add(named.name);
  }

  /** The effect that was named, or else the first one saved. */
  get firstEffect(): string | undefined {
    return this.effects.values().next().value;
  }

  /** The path of a file that may be served. It need not exist. */
  locate(name: string): string {
    const isNamed = name === this.named?.name;
    if (!isNamed && !name.split('/').every(isPlain)) throw new Refusal(403, OUTSIDE);
    if (!isNamed && !isKnownKind(name)) throw new Refusal(403, 'the editor reaches only effects and images');
    const path = join(this.path, name);
    const target = follow(path);
    if (target === undefined || (isNamed && target === this.namedTarget)) return path;
    const inner = relative(this.path, target);
    if (target !== path && (isAbsolute(inner) || !inner.split(sep).every(isPlain) || !isKnownKind(inner)))
      throw new Refusal(403, `the link leads elsewhere, and ${OUTSIDE}`);
    return path;
  }

  list(): string[] {
    return filesNear(this.path).filter((name) => {
      try {
        return statSync(this.locate(name)).isFile();
      } catch {
        return false;
      }
    });
  }

  read(name: string): Contents | undefined {
    const path = follow(this.locate(name));
    if (path === undefined) return undefined;
    const stats = statSync(path);
    if (!stats.isFile()) throw new Refusal(403, 'it is not an ordinary file');
    if (stats.size > MAX_FILE_BYTES) throw new Refusal(413, TOO_LARGE);
    const bytes = readFileSync(path);
    return { bytes, version: versionOf(bytes) };
  }

  /** Replaces the `expected` version of an effect, or with none makes a new file. Gives the new version. */
  async write(name: string, bytes: Uint8Array, expected: string | undefined): Promise<string> {
    this.locate(name);
    await this.checkKind(name, bytes);
    // From here on nothing awaits, so no other save comes between the comparison and the rename.
    const path = this.locate(name);
    const present = this.read(name);
    if (present?.version !== expected) throw new Refusal(412, 'the file has changed on disk');
    if (!present && lstatSync(path, { throwIfNoEntry: false }))
      throw new Refusal(403, 'it is a link that leads nowhere');
    if (present && !this.effects.has(name) && !looksLikeEffect(present.bytes))
      throw new Refusal(403, 'the editor replaces only Iskra effects');
    // A rename would get round the file's own permission.
    if (present && !isWritable(path)) throw new Refusal(403, 'the file is read-only');
    writeWhole(path, bytes);
    if (!isImageName(name)) this.effects.add(name);
    return versionOf(bytes);
  }

  private async checkKind(name: string, bytes: Uint8Array): Promise<void> {
    if (this.effects.has(name)) return;
    if (name.includes('/')) throw new Refusal(403, 'the editor writes only beside the effect');
    if (name === this.named?.name) throw new Refusal(403, 'an imported file is never overwritten');
    if (isEffectName(name)) return;
    if (!isImageName(name)) throw new Refusal(403, 'the editor writes only effects and images');
    await decodeImage(bytes).catch((error: Error) => {
      throw new Refusal(415, error.message);
    });
  }
}
