import { existsSync, statSync } from 'node:fs';
import { isForeign } from '../../importers/is-foreign.js';
import { messageOf } from '../../loading/files.js';
import type { SentImport } from '../../tools/protocol.js';
import { importFile, listFile, readInput } from '../import/import-file.js';
import type { EffectFolder } from './folder.js';
import { Refusal } from './refusal.js';

const inBase64 = (files: Record<string, Uint8Array>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
  );

/** Imports the folder's files for the page, which so needs no way to read the rest of their project. */
export class Imports {
  constructor(
    private readonly folder: EffectFolder,
    private readonly namedRoot: string | undefined,
  ) {}

  /** `null` where there is no such file of another engine. */
  async import(
    name: string,
    effects: readonly string[],
    images: Record<string, string> = {},
  ): Promise<SentImport | null> {
    const [path, root] = [this.folder.locate(name), this.namedRoot];
    if (!existsSync(path) || !statSync(path).isFile()) return null;
    // Why a file cannot be read is told when the page asks for it as an effect.
    const bytes = await readInput(path, root).catch(() => undefined);
    if (!bytes || !isForeign(bytes, name)) return null;
    const fillers = Object.fromEntries(
      Object.entries(images).map(([gap, base64]) => [gap, Buffer.from(base64, 'base64')]),
    );
    const imported = await this.told(
      importFile(path, { root, fillers, effects: effects.length ? effects : undefined }),
    );
    const { format, effect, losses, isEmpty, gaps, textures, meshes } = imported;
    return {
      format,
      effect,
      effects: imported.effects,
      losses,
      isEmpty,
      gaps,
      files: inBase64({ ...textures, ...meshes }),
    };
  }

  async list(name: string): Promise<readonly string[]> {
    const path = this.folder.locate(name);
    if (!existsSync(path) || !statSync(path).isFile()) throw new Refusal(422, 'there is no such file');
    return this.told(listFile(path, { root: this.namedRoot }));
  }

  private told<T>(work: Promise<T>): Promise<T> {
    return work.catch((error) => {
      throw new Refusal(422, messageOf(error));
    });
  }
}
