import { BUILTIN_MESHES } from '../meshes/builtin.js';
import { modelOf } from '../meshes/model.js';
import type { Companions, Part } from '../meshes/part.js';
import { printable, quote, unknownName } from '../messages/wording.js';
import { MODEL_PREFIX } from '../plan/models.js';
import type { Model } from '../render/batches.js';
import type { LoadOptions } from '../runtime/load-options.js';
import type { Access } from './files.js';

type Options = LoadOptions & Access;

async function partsOf(key: string, options: Options, warn: Companions['warn']): Promise<Part[]> {
  const name = key.replace(MODEL_PREFIX, '');
  const { meshes = {} } = options;
  if (Object.hasOwn(meshes, name)) {
    const { positions, indices, normals, uvs, colors } = meshes[name] ?? {};
    return [{ positions, indices, normals, uvs, colors }];
  }
  if (Object.hasOwn(BUILTIN_MESHES, name)) return BUILTIN_MESHES[name]();
  if (/[./:]/.test(name)) return (await import('./mesh-file.js')).readMeshFile(key, options, warn);
  throw new Error(unknownName('mesh', name, [...Object.keys(BUILTIN_MESHES), ...Object.keys(meshes)]));
}

/** `key` is a mesh's name with its prefix. The message of an error is its cause. */
export async function loadModel(key: string, options: Options): Promise<Model> {
  const warnings: string[] = [];
  const subject = `the mesh ${quote(key.replace(MODEL_PREFIX, ''))}`;
  const parts = await partsOf(key, options, (message) => warnings.push(`${subject}: ${printable(message)}`));
  return { ...modelOf(parts), warnings };
}
