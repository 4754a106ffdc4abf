import { hasMaterials, type Companions, type Part } from '../../meshes/part.js';
import { readMesh } from '../../meshes/read.js';
import { quote } from '../../messages/wording.js';
import { CORNER } from '../../plan/draw.js';
import { MODEL_PREFIX } from '../../plan/models.js';
import { budgetOf } from './budget.js';
import { escapePath, hasScheme, messageOf, movedPathOf, readAsset, type Access } from '../files.js';

/** The path of a file that the mesh at `home` names. It is then read as if the effect had named it. */
function beside(home: string, path: string): string {
  if (hasScheme(path)) return path;
  if (/^(data|blob):/i.test(home)) throw new Error('a mesh in a data URI has no folder');
  if (hasScheme(home)) return new URL(escapePath(path), home).href;
  return /^([a-z]:)?\//i.test(path) ? path : home.replace(/[^/\\]*$/, '') + path;
}

/** Reads the mesh that an effect names by a path or a URL. */
export async function readMeshFile(key: string, options: Access, warn: Companions['warn']): Promise<Part[]> {
  const budget = budgetOf(options);
  const home = movedPathOf(key, options) ?? key.replace(MODEL_PREFIX, '');
  const unreadable = new WeakSet<object>();
  const blame = (file: string, error: unknown): never => {
    if (unreadable.has(error as object)) throw error;
    const named = new Error(`its file ${quote(file)}: ${messageOf(error)}`);
    unreadable.add(named);
    throw named;
  };
  const companions: Companions = {
    warn,
    // A bundler moves each file on its own, so each has its own entry in `paths`.
    async bytes(path) {
      const name = `${key}|${path}`;
      try {
        return await readAsset(name, movedPathOf(name, options) ?? beside(home, path), options);
      } catch (error) {
        return blame(path, error);
      }
    },
  };
  if (hasMaterials(key))
    companions.image = async (label, bytes) => {
      try {
        return await budget.image(bytes);
      } catch (error) {
        return blame(label, error);
      }
    };

  const bytes = await budget.read(async () => readAsset(key, home, options));
  budget.take(bytes.length);
  const parts = await readMesh(bytes, key, companions);
  for (const { positions, indices } of parts)
    budget.take(4 * (CORNER.words * ((positions?.length ?? 0) / 3) + (indices?.length ?? 0)));
  return parts;
}
