import { BUILTIN_TEXTURES } from '../images/builtin-names.js';
import { nearestName, quote } from '../messages/wording.js';
import type { Pixels } from '../render/batches.js';
import type { LoadOptions } from '../runtime/world.js';
import type { Access } from './files.js';
import { pixelsOf } from './given-texture.js';

async function loadTexture(
  name: string,
  { textures = {}, paths, ...access }: LoadOptions & Access,
): Promise<Pixels> {
  if (Object.hasOwn(textures, name)) return pixelsOf(textures[name]);
  const builtin = BUILTIN_TEXTURES.find((known) => known === name);
  if (builtin) return (await import('../images/builtin.js')).builtinTexture(builtin);
  const [{ readResource }, { decodeImage }] = await Promise.all([
    import('./files.js'),
    import('../images/decode.js'),
  ]);
  const path = paths && Object.hasOwn(paths, name) ? String(paths[name]) : name;
  return decodeImage(await (access.readTexture?.(path) ?? readResource(path, access)));
}

/** Loads images by name. For each one that fails it gives a message. */
export async function loadTextures(
  names: readonly string[],
  options: LoadOptions & Access,
): Promise<{ textures: Map<string, Pixels>; failures: Map<string, string> }> {
  const textures = new Map<string, Pixels>();
  const failures = new Map<string, string>();
  const load = async (name: string): Promise<void> => {
    try {
      textures.set(name, await loadTexture(name, options));
    } catch (error) {
      const { messageOf } = await import('./files.js');
      const known = [...BUILTIN_TEXTURES, ...Object.keys(options.textures ?? {})];
      const nearest = /[./:]/.test(name) || known.includes(name) ? undefined : nearestName(name, known);
      const hint = nearest ? `; did you mean ${quote(nearest)}?` : '';
      failures.set(name, `cannot load the texture ${quote(name)}: ${messageOf(error)}${hint}`);
    }
  };
  await Promise.all(names.map(load));
  return { textures, failures };
}
