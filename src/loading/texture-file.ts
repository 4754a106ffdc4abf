import type { Pixels } from '../render/batches.js';
import { budgetOf } from './asset-budget.js';
import { readResource, type Access } from './files.js';

/** Reads and decodes the image that an effect names by a path or a URL. */
export async function readTextureFile(name: string, options: Access): Promise<Pixels> {
  const { paths, ...access } = options;
  const path = paths && Object.hasOwn(paths, name) ? String(paths[name]) : name;
  return budgetOf(options).image(() => access.readTexture?.(path, name) ?? readResource(path, access));
}
