// Finds what a name of a plan's `textures` stands for. An effect with only the plainest textures never fetches this.
import { builtinTexture } from '../../images/builtin.js';
import { BUILTIN_TEXTURES } from '../../images/builtin-names.js';
import { FIELD_PREFIX } from '../../plan/fields.js';
import { MODEL_PREFIX } from '../../plan/models.js';
import type { Pixels } from '../../render/batches.js';
import type { LoadOptions } from '../../runtime/world.js';
import type { Access } from '../files.js';
import { textsIn } from './text-name.js';

export interface Textures {
  readonly textures: Map<string, Pixels>;
  /** A message for each name that could not be loaded. */
  readonly failures: Map<string, string>;
}

async function loadAsset(name: string, options: LoadOptions & Access): Promise<Pixels> {
  const { textures = {} } = options;
  if (Object.hasOwn(textures, name)) {
    const given = textures[name];
    return (await import('./given-texture.js')).pixelsOf(given);
  }
  if (MODEL_PREFIX.test(name)) return (await import('./mesh.js')).loadModel(name, options);
  if (FIELD_PREFIX.test(name)) return (await import('./field.js')).loadField(name, options);
  const texts = textsIn(name);
  if (texts) return (await import('./text-texture.js')).loadText(texts, options);
  const builtin = BUILTIN_TEXTURES.find((known) => known === name);
  // `iskra compile --texture` can put a file in a built-in's place.
  if (builtin && !options.paths?.[name]) return builtinTexture(builtin);
  return (await import('./texture-file.js')).readTextureFile(name, options);
}

export async function loadAssets(names: readonly string[], options: LoadOptions & Access): Promise<Textures> {
  const textures = new Map<string, Pixels>();
  const failures = new Map<string, string>();
  // The files of one effect share a budget, which goes by this object.
  options = { ...options };
  const load = async (name: string): Promise<void> => {
    try {
      textures.set(name, await loadAsset(name, options));
    } catch (error) {
      failures.set(name, (await import('../failures.js')).textureFailure(name, error, options));
    }
  };
  await Promise.all(names.map(load));
  return { textures, failures };
}
