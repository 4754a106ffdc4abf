import { BUILTIN_MESHES } from '../../meshes/builtin.js';
import { modelOf } from '../../meshes/model.js';
import { hasMaterials, type Companions, type Part } from '../../meshes/part.js';
import { printable, quote, unknownName } from '../../messages/wording.js';
import { MODEL_PREFIX } from '../../plan/models.js';
import type { Model, Pixels } from '../../render/batches.js';
import type { LoadOptions } from '../../runtime/load-options.js';
import type { Access } from '../files.js';

type Options = LoadOptions & Access;

/** What a host gives among `meshes` for an object that has materials. */
export interface PartsSource {
  readParts(withMaterials: boolean, warn: Companions['warn']): Promise<Part[]>;
}

async function partsOf(key: string, options: Options, warn: Companions['warn']): Promise<Part[]> {
  const name = key.replace(MODEL_PREFIX, '');
  const { meshes = {} } = options;
  if (Object.hasOwn(meshes, name)) {
    const { readParts } = (meshes[name] ?? {}) as Partial<PartsSource>;
    if (typeof readParts === 'function') return readParts(hasMaterials(key), warn);
    const { positions, indices, normals, uvs, colors, joints, weights } = meshes[name] ?? {};
    return [{ positions, indices, normals, uvs, colors, joints, weights }];
  }
  if (Object.hasOwn(BUILTIN_MESHES, name)) return BUILTIN_MESHES[name]();
  if (/[./:]/.test(name)) return (await import('./mesh-file.js')).readMeshFile(key, options, warn);
  throw new Error(unknownName('mesh', name, [...Object.keys(BUILTIN_MESHES), ...Object.keys(meshes)]));
}

/** `key` is a mesh's name with its prefix. The message of an error is its cause. */
export async function loadModel(key: string, options: Options): Promise<Pixels & Pick<Model, 'warnings'>> {
  const warnings: string[] = [];
  const subject = `the mesh ${quote(key.replace(MODEL_PREFIX, ''))}`;
  const parts = await partsOf(key, options, (message) => warnings.push(`${subject}: ${printable(message)}`));
  const { skin, ...model } = modelOf(parts);
  if (!/^(surface|area):/.test(key)) return { ...model, warnings };
  return {
    ...(await import('../../meshes/surface.js')).surfaceOf({ ...model, ...(skin && { skin }) }),
    warnings,
  };
}
