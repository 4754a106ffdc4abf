// A file of another engine, which the server imports or, if it was dropped, the page.
import type { ImportedEffect, ImportOptions } from 'iskra/import';
import type { SentImport } from 'iskra/tools';
import { fromBase64, toBase64 } from './base64.js';
import { request } from './server.js';

export interface Imported extends Pick<ImportedEffect, 'format' | 'effects' | 'losses' | 'isEmpty' | 'gaps'> {
  readonly effect: unknown;
  /** Its textures and meshes. */
  readonly files: Record<string, Uint8Array>;
}

/** Image files by the gaps that they fill. */
export type Fillers = Readonly<Record<string, Uint8Array>>;

export interface Foreign {
  readonly name: string;
  /** `undefined` if it turns out to be no other engine's. */
  import(effects?: readonly string[], fillers?: Fillers): Promise<Imported | undefined>;
  list(): Promise<readonly string[]>;
}

export function foreignInFolder(name: string): Foreign {
  return {
    name,
    async import(effects = [], fillers = {}) {
      const query = new URLSearchParams([['name', name], ...effects.map((effect) => ['effect', effect])]);
      const images = Object.entries(fillers).map(([gap, bytes]) => [gap, toBase64(bytes)]);
      const post = { method: 'POST', body: JSON.stringify(Object.fromEntries(images)) };
      const sent: SentImport | null = await (
        await request(`import?${query}`, images.length > 0 ? post : {})
      ).json();
      if (!sent) return undefined;
      const files = Object.entries(sent.files).map(([file, base64]) => [file, fromBase64(base64)]);
      return { ...sent, files: Object.fromEntries(files) };
    },
    list: async () => (await request(`effects?${new URLSearchParams({ name })}`)).json(),
  };
}

export function foreignInPage(bytes: Uint8Array, options: ImportOptions & { name: string }): Foreign {
  return {
    name: options.name,
    async import(effects, fillers) {
      const imported = await (
        await import('iskra/import')
      ).importEffect(bytes, { ...options, effects, fillers });
      return { ...imported, files: { ...imported.textures, ...imported.meshes } };
    },
    list: async () => (await import('iskra/import')).listEffects(bytes, options),
  };
}
