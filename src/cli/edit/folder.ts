import { createHash } from 'node:crypto';
import { lstatSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decodeText } from '../../compiler/text/decode-text.js';
import { messageOf, readNamed, readResource } from '../../loading/files.js';
import { confine } from '../../loading/root.node.js';
import { parseField } from '../../loading/assets/field-file.js';
import { decodeImage } from '../../images/decode.js';
import { filesNear } from '../import/import-file.js';
import { writeWhole } from '../write/whole.js';
import { checkMeshFile } from '../../meshes/check-file.js';
import {
  isAssetName,
  isAtlasName,
  isEffectName,
  isFieldName,
  isForeignName,
  isMeshName,
} from '../../tools/protocol.js';
import { mayBeEffect } from './may-be-effect.js';
import { Queue } from './queue.js';
import { OUTSIDE, Refusal, TOO_LONG } from './refusal.js';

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

/** What lies beside an effect for its use. */
const isResource = (name: string): boolean => isAssetName(name) || isAtlasName(name);

const isKnownKind = (name: string): boolean => isEffectName(name) || isForeignName(name) || isResource(name);

function refuse(error: unknown): never {
  throw new Refusal(403, messageOf(error));
}

/** Where a path leads after every link, or `undefined` where there is nothing. */
function follow(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENAMETOOLONG') throw new Refusal(400, TOO_LONG);
    if (code === 'EACCES') throw new Refusal(403, 'you may not look into its folder');
    if (!['ENOENT', 'ENOTDIR', 'ELOOP'].includes(code!)) throw error;
  }
}

/** The effect's folder, the only one in which the server opens and saves effects. Names have `/` between their parts. */
export class EffectFolder {
  readonly path: string;
  private readonly namedTarget?: string;
  /** Files known to be effects, whatever a half-finished edit has left in them. */
  private readonly effects = new Set<string>();
  private readonly saves = new Queue();

  constructor(
    path: string,
    private readonly root: string,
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
    if (!isNamed && !isKnownKind(name))
      throw new Refusal(403, 'the editor reaches only effects, images, meshes and fields');
    const path = join(this.path, name);
    if (!isNamed && isResource(name)) return this.locateResource(path);
    const target = follow(path);
    if (target === undefined || (isNamed && target === this.namedTarget)) return path;
    const inner = relative(this.path, target);
    if (target !== path && (isAbsolute(inner) || !inner.split(sep).every(isPlain) || !isKnownKind(inner)))
      throw new Refusal(403, `the link leads elsewhere, and ${OUTSIDE}`);
    return path;
  }

  list(): string[] {
    return filesNear(this.path, this.root).filter((name) => {
      try {
        return statSync(this.locate(name)).isFile();
      } catch {
        return false;
      }
    });
  }

  stamp(name: string): string {
    return stampOf(() => this.locate(name));
  }

  async read(name: string): Promise<Contents | undefined> {
    const path = follow(this.locate(name));
    if (path === undefined) return undefined;
    if (!statSync(path).isFile()) throw new Refusal(403, 'it is not an ordinary file');
    const url = pathToFileURL(path);
    const reading =
      path === this.namedTarget
        ? readNamed(url).then(({ bytes }) => bytes)
        : readResource(url.href, { effectUrl: url, root: isResource(name) ? this.root : this.path });
    const bytes = await reading.catch(refuse);
    return { bytes, version: versionOf(bytes) };
  }

  /** Replaces the `expected` version of an effect, or with none makes a new file. Gives the new version. */
  write(name: string, bytes: Uint8Array, expected: string | undefined): Promise<string> {
    return this.saves.add(async () => {
      this.locate(name);
      await this.checkKind(name, bytes);
      const present = await this.read(name);
      if (present?.version !== expected) throw new Refusal(412, 'the file has changed on disk');
      const path = this.locate(name);
      if (present) this.checkReplaceable(name, present.bytes);
      else if (lstatSync(path, { throwIfNoEntry: false }))
        throw new Refusal(403, 'it is a link that leads nowhere');
      writeWhole(path, bytes);
      if (!isResource(name)) this.effects.add(name);
      return versionOf(bytes);
    });
  }

  private locateResource(path: string): string {
    try {
      if (!isResource(confine(path, this.root, this.path)))
        throw new Error('the link leads to another kind of file');
      return path;
    } catch (error) {
      refuse(error);
    }
  }

  private checkReplaceable(name: string, present: Uint8Array): void {
    if (!this.effects.has(name) && !mayBeEffect(name, present))
      throw new Refusal(
        403,
        'the file holds something other than an Iskra effect, so it stays as it is; use Save as',
      );
    if (decodeText(present).fault)
      throw new Refusal(403, 'the file is not UTF-8, so it stays as it is; save a copy');
  }

  private async checkKind(name: string, bytes: Uint8Array): Promise<void> {
    if (this.effects.has(name)) return;
    if (name.includes('/')) throw new Refusal(403, 'the editor writes only beside the effect');
    if (name === this.named?.name) throw new Refusal(403, 'an imported file is never overwritten');
    if (isEffectName(name)) return;
    if (!isAssetName(name))
      throw new Refusal(403, 'the editor writes only effects, images, meshes and fields');
    try {
      if (isFieldName(name)) parseField(bytes);
      else await (isMeshName(name) ? checkMeshFile(bytes, name) : decodeImage(bytes));
    } catch (error) {
      throw new Refusal(415, (error as Error).message);
    }
  }
}

/** A text that changes when a file does. Empty for one that is absent or out of reach; reading it tells which. */
export function stampOf(locate: () => string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(locate(), { bigint: true });
    return [ino, size, mtimeNs, ctimeNs].join();
  } catch {
    return '';
  }
}
