// The one way by which the editor reads an asset that the effect names. Exports get what the preview has read.
import { computed, signal } from '@preact/signals';
import { readResource } from 'iskra/tools';
import { data } from '../../document/document.js';
import { opened } from '../../state.js';
import { checkAsset, heldAssets, outsideUses, usedAssets } from './assets.js';
import { folderOf } from '../names.js';
import { packMesh } from './pack-mesh.js';
import { isAllowed, isFromLink, mayReadFiles, remoteUrlOf } from './consent.js';
import { isServed, isUnreachable, readStamps, readAssetFile } from '../server.js';

/** The stamp that each file had before it was last read. */
export const assetStamps = new Map<string, string>();

/** Every path and URL that the effect names. */
export const outsideNames = computed(() => [...new Set(outsideUses(data.value).map(({ name }) => name))]);

export const fileNames = computed(() => outsideNames.value.filter((name) => !remoteUrlOf(name)));

/** The servers that the effect names, and that the user has not allowed. */
export const originsToAllow = computed(() => {
  const urls = outsideNames.value.flatMap((name) => remoteUrlOf(name) ?? []);
  return [...new Set(urls.filter((url) => !isAllowed(url)).map(({ origin }) => origin))];
});

const refused = signal({ opening: 0, names: [] as readonly string[] });
const refusedNames = computed(() => (refused.value.opening === opened.value ? refused.value.names : []));

/** The files that an effect from a link has asked for, until the user allows them or drops them. */
export const filesToAllow = computed(() =>
  mayReadFiles.value ? [] : refusedNames.value.filter((name) => !heldAssets.value.has(name)),
);

async function readLocal(name: string): Promise<Uint8Array> {
  if (!mayReadFiles.peek()) {
    refused.value = { opening: opened.peek(), names: [...new Set([...refusedNames.peek(), name])] };
    throw new Error(
      'an effect from a link reads no file unasked; press Allow files, or drop the file on the page',
    );
  }
  if (!isServed)
    return readResource(name, {}).catch(() => {
      const isWord = !/[./]/.test(name);
      throw new Error(isWord ? 'no built-in has that name' : 'the page lacks it; drop the file here');
    });
  if (!assetStamps.has(name)) assetStamps.set(name, (await readStamps([], [name]))[0]);
  return readAssetFile(name);
}

export async function readTexture(name: string): Promise<Uint8Array> {
  const held = heldAssets.peek().get(name);
  if (held) return held.bytes;
  const remote = remoteUrlOf(name);
  if (remote && !isAllowed(remote)) {
    const flag = isServed && !isFromLink.peek() ? ', or start the editor with --allow-network' : '';
    throw new Error(`you have not allowed requests to ${remote.origin}; press Allow${flag}`);
  }
  return remote || /^data:/i.test(name) ? readResource(remote?.href ?? name, {}) : readLocal(name);
}

async function readWhole(name: string): Promise<Uint8Array> {
  const readBeside = (path: string) => readTexture(folderOf(name) + path).catch(() => undefined);
  const bytes = await packMesh(name, await readTexture(name), readBeside);
  // A host may answer with a page of its own for a file that it lacks.
  await checkAsset(name, bytes);
  return bytes;
}

/** The files that the effect names by a path, as far as they can be had, each with all that it needs in it. */
export async function readUsedAssets(): Promise<Map<string, Uint8Array>> {
  const assets = new Map<string, Uint8Array>();
  for (const name of usedAssets.peek()) {
    const bytes =
      heldAssets.peek().get(name)?.bytes ??
      (!isUnreachable.peek() && (await readWhole(name).catch(() => {})));
    if (bytes) assets.set(name, bytes);
  }
  return assets;
}
