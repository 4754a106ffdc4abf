// Reads the assets among dropped files.
import { MAX_FILE_BYTES } from 'iskra/tools';
import { toast } from '../../ui/index.js';
import { type DroppedFiles, placeOf, readDropped } from './dropped-files.js';
import { checkAsset, type HeldAsset } from '../assets/assets.js';
import { folderOf } from '../names.js';
import { packMesh } from '../assets/pack-mesh.js';

function withinLimit(path: string, bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_FILE_BYTES)
    throw new Error(`${path} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
  return bytes;
}

export const readWhole = async (files: DroppedFiles, path: string): Promise<Uint8Array> =>
  withinLimit(path, (await readDropped(files, path))!);

/** A mesh takes in the files that it names. The path of each file that is read is added to `used`. */
export async function readAsset(files: DroppedFiles, path: string, used: Set<string>): Promise<HeldAsset> {
  used.add(path);
  const bytes = await packMesh(path, await readWhole(files, path), async (beside) => {
    const place = placeOf(files, beside, folderOf(path));
    if (!place) return undefined;
    used.add(place);
    return readWhole(files, place);
  });
  return checkAsset(path, withinLimit(path, bytes));
}

/** Those of the named assets that are among the files. */
export async function findAssets(
  names: readonly string[],
  files: DroppedFiles,
  folder?: string,
  used = new Set<string>(),
): Promise<Map<string, HeldAsset>> {
  const found = new Map<string, HeldAsset>();
  for (const name of names) {
    const path = placeOf(files, name, folder);
    if (!path) continue;
    try {
      found.set(name, await readAsset(files, path, used));
    } catch (error) {
      toast(`Cannot use ${path}: ${(error as Error).message}`, 'error');
    }
  }
  return found;
}
