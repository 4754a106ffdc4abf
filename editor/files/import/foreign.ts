// A file of another engine, which the server imports or, if it was dropped, the page.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { ImportedEffect } from 'iskra/import';
import type { SentImport } from 'iskra/tools';
import { type DroppedFiles, readDropped, rootOf, surroundingsOf } from '../drop/dropped-files.js';
import { baseName } from '../names.js';
import { request } from '../server.js';

export interface Imported extends Pick<ImportedEffect, 'format' | 'effects' | 'losses' | 'isEmpty' | 'gaps'> {
  readonly effect: unknown;
  /** Its textures and meshes. */
  readonly files: Record<string, Uint8Array>;
}

/** Image files by the gaps that they fill. */
export type Fillers = Readonly<Record<string, Uint8Array>>;

/** Files by their names, in the form that a draft stores. */
export type StoredFiles = readonly (readonly [string, { readonly bytes: Uint8Array }])[];

/** What it takes to import a file again, as plain data. */
export interface ForeignSource {
  readonly path: string;
  /** For a dropped file: all that its import has read. Without this, the file is in the server's folder. */
  readonly dropped?: { readonly root: string; readonly files: StoredFiles };
}

export interface Foreign {
  readonly name: string;
  /** `undefined` if it turns out to be no other engine's. */
  import(effects?: readonly string[], fillers?: Fillers): Promise<Imported | undefined>;
  list(): Promise<readonly string[]>;
  source(): ForeignSource;
}

export function foreignInFolder(name: string): Foreign {
  return {
    name,
    async import(effects = [], fillers = {}) {
      const query = new URLSearchParams([['name', name], ...effects.map((effect) => ['effect', effect])]);
      const images = Object.entries(fillers).map(([gap, bytes]) => [
        gap,
        toBase64(bytes as Uint8Array<ArrayBuffer>),
      ]);
      const post = { method: 'POST', body: JSON.stringify(Object.fromEntries(images)) };
      const sent: SentImport | null = await (
        await request(`import?${query}`, images.length > 0 ? post : {})
      ).json();
      if (!sent) return undefined;
      const files = Object.entries(sent.files).map(([file, base64]) => [file, fromBase64(base64)]);
      return { ...sent, files: Object.fromEntries(files) };
    },
    list: async () => (await request(`effects?${new URLSearchParams({ name })}`)).json(),
    source: () => ({ path: name }),
  };
}

export function foreignInPage(files: DroppedFiles, path: string, root = rootOf(files)): Foreign {
  const seen = new Map<string, { bytes: Uint8Array }>();
  async function read(path: string, most?: number): Promise<Uint8Array | undefined> {
    const bytes = await readDropped(files, path, most);
    if (bytes && (most === undefined || !seen.has(path))) seen.set(path, { bytes });
    return bytes;
  }
  const options = surroundingsOf(files, path, root, read);
  return {
    name: baseName(path),
    async import(effects, fillers) {
      const { importEffect } = await import('iskra/import');
      const imported = await importEffect((await read(path))!, { ...options, effects, fillers });
      return { ...imported, files: { ...imported.textures, ...imported.meshes } };
    },
    list: async () => (await import('iskra/import')).listEffects((await read(path))!, options),
    source: () => ({ path, dropped: { root, files: [...seen] } }),
  };
}

export function foreignOf({ path, dropped }: ForeignSource): Foreign {
  if (!dropped) return foreignInFolder(path);
  const files = dropped.files.map(
    ([name, { bytes }]) => [name, async () => new File([bytes as BlobPart], name)] as const,
  );
  return foreignInPage(new Map(files), path, dropped.root);
}
