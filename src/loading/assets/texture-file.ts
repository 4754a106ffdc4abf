import type { Pixels } from '../../render/batches.js';
import { budgetOf } from './budget.js';
import { movedPathOf, readAsset, type Access } from '../files.js';

/** Reads and decodes the image that an effect names by a path or a URL. */
export async function readTextureFile(name: string, options: Access): Promise<Pixels> {
  return budgetOf(options).image(() => readAsset(name, movedPathOf(name, options) ?? name, options));
}
