// A `.gltf` or an `.obj` may name further files. Packed, it holds them as data URIs, and so can be kept in a
// draft, renamed, saved and embedded as one file.
import { decodeText } from 'iskra/tools';
import { dataUri } from './assets.js';
import { isUrl } from '../names.js';

/** Reads a file by its path from the mesh's folder. One that is not there stays a reference. */
export type ReadBeside = (path: string) => Promise<Uint8Array | undefined>;

/** The second group is the path, which for a texture follows its options. */
const LIBRARIES = /^([ \t]*mtllib[ \t]+)(\S.*?)[ \t]*$/gim;
const TEXTURE =
  /^([ \t]*map_Kd[ \t]+(?:-[a-z]+(?:[ \t]+(?:on|off|-?[\d.]+)(?=[ \t]))+[ \t]+)*)(\S.*?)[ \t]*$/gim;

async function replacePaths(
  text: string,
  line: RegExp,
  change: (path: string) => Promise<string>,
): Promise<string> {
  const changed = await Promise.all([...text.matchAll(line)].map(([, , path]) => change(path)));
  return text.replace(line, (_, start) => start + changed.shift());
}

async function packLibrary(path: string, read: ReadBeside): Promise<string> {
  const bytes = await read(path);
  if (!bytes) return path;
  const text = await replacePaths(decodeText(bytes).text, TEXTURE, async (texture) => {
    const beside = path.replace(/[^/\\]*$/, '') + texture;
    const image = await read(beside);
    return image ? dataUri(image) : beside;
  });
  // With no slash, or the reader would take what stands before it for the folder of the textures.
  return `data:,${encodeURIComponent(text)}`;
}

const packObj = (text: string, read: ReadBeside): Promise<string> =>
  replacePaths(text, LIBRARIES, async (paths) => {
    const packed = await Promise.all(paths.split(/(?<=\.mtl)\s+/i).map((path) => packLibrary(path, read)));
    return packed.join('\nmtllib ');
  });

async function packGltf(text: string, read: ReadBeside): Promise<string> {
  const json = JSON.parse(text);
  for (const entry of [...(json.buffers ?? []), ...(json.images ?? [])]) {
    const bytes = entry.uri && (await read(entry.uri.replace(/(%[\da-f]{2})+/gi, decodeURIComponent)));
    if (bytes) entry.uri = dataUri(bytes);
  }
  return JSON.stringify(json);
}

/** Gives the same bytes for any other file, and for a mesh that has nothing to take in. */
export async function packMesh(name: string, bytes: Uint8Array, readBeside: ReadBeside): Promise<Uint8Array> {
  const pack = /\.gltf$/i.test(name) ? packGltf : /\.obj$/i.test(name) ? packObj : undefined;
  let isChanged = false;
  const packed = await pack?.(decodeText(bytes).text, async (path) => {
    const found = isUrl(path) ? undefined : await readBeside(path.replace(/\\+/g, '/'));
    isChanged ||= !!found;
    return found;
  });
  return isChanged ? new TextEncoder().encode(packed) : bytes;
}
