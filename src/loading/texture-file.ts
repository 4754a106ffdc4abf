import { decodeImage } from '../images/decode.js';
import type { Pixels } from '../render/batches.js';
import { readResource, type Access } from './files.js';

/** Reads and decodes the image that an effect names by a path or a URL. */
export async function readTextureFile(name: string, { paths, ...access }: Access): Promise<Pixels> {
  const path = paths && Object.hasOwn(paths, name) ? String(paths[name]) : name;
  return decodeImage(await (access.readTexture?.(path, name) ?? readResource(path, access)));
}
