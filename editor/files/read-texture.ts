// The one way by which the editor reads a texture that the effect names. Exports get the preview's pixels.
import { computed } from '@preact/signals';
import { readResource } from 'iskra/tools';
import { data } from '../document/document.js';
import { heldImages, textureUses } from './images.js';
import { isAllowed, remoteUrlOf } from './network.js';
import { isServed, readStamps, readTextureFile } from './server.js';

/** The stamp that each texture file had before it was last read. */
export const textureStamps = new Map<string, string>();

const emitterFields = (emitters: unknown): unknown[] =>
  (Array.isArray(emitters) ? emitters : [])
    .flatMap((emitter) => [emitter?.forces, emitter?.colliders].flat())
    .map((entry) => entry?.field);

function meshAndFieldNames(effect: unknown): string[] {
  const emitters = (effect as { emitters?: unknown } | undefined)?.emitters;
  return (Array.isArray(emitters) ? emitters : [])
    .flatMap((emitter) => [emitter?.draw, emitter?.shape].flat().map((owner) => owner?.mesh))
    .concat(emitterFields(emitters))
    .filter((name) => typeof name === 'string');
}

/** The servers that the effect names, and that the user has not allowed. */
export const originsToAllow = computed(() => {
  const names = [...textureUses(data.value).map(({ name }) => name), ...meshAndFieldNames(data.value)];
  const urls = names.flatMap((name) => remoteUrlOf(name) ?? []);
  return [...new Set(urls.filter((url) => !isAllowed(url)).map(({ origin }) => origin))];
});

export async function readTexture(name: string): Promise<Uint8Array> {
  const held = heldImages.peek().get(name);
  if (held) return held.bytes;
  const remote = remoteUrlOf(name);
  if (remote && !isAllowed(remote)) {
    const flag = isServed ? ', or start the editor with --allow-network' : '';
    throw new Error(`you have not allowed requests to ${remote.origin}; press Allow${flag}`);
  }
  if (remote || !isServed || /^data:/i.test(name)) return readResource(remote?.href ?? name, {});
  if (!textureStamps.has(name)) textureStamps.set(name, (await readStamps([], [name]))[0]);
  return readTextureFile(name);
}
