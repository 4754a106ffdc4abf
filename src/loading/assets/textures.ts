import { paintOnce, type Painter } from '../../images/builtin-painter.js';
import { paintSoft, paintSquare } from '../../images/builtin-soft.js';
import type { LoadOptions } from '../../runtime/world.js';
import type { Textures } from './assets.js';
import type { Access } from '../files.js';

const PLAINEST = new Map<string, Painter>([
  ['soft', paintSoft],
  ['square', paintSquare],
]);

/** Loads images, meshes and fields by name. */
export async function loadTextures(
  names: readonly string[],
  options: LoadOptions & Access,
): Promise<Textures> {
  if (options.textures || options.paths || !names.every((name) => PLAINEST.has(name)))
    return (await import('./assets.js')).loadAssets(names, options);
  const textures = new Map(names.map((name) => [name, paintOnce(PLAINEST.get(name) as Painter)]));
  return { textures, failures: new Map() };
}
