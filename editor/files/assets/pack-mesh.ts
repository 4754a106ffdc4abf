// A `.gltf` or an `.obj` may name further files. Packed, it holds them as data URIs, and so can be kept in a
// draft, renamed, saved and embedded as one file.
import { decodeText, librariesIn, MAP_OPTIONS, MAX_FILE_BYTES, statementsOf } from 'iskra/tools';
import { dataUri } from './data-uri.js';
import { isUrl } from '../names.js';

/** Reads a file by its path from the mesh's folder. One that is not there stays a reference. */
export type ReadBeside = (path: string) => Promise<Uint8Array | undefined>;

/** The text of an OBJ or an MTL, with each statement of one kind written anew from its words. */
async function rewrite(
  bytes: Uint8Array,
  keyword: string,
  write: (words: string[]) => Promise<string>,
): Promise<string> {
  const lines = decodeText(bytes).text.split(/\r*\n|\r/);
  for (const [line, found, words] of statementsOf(bytes)) {
    if (found !== keyword) continue;
    lines[line - 1] = await write(words);
    // A backslash continues a statement, whose number is that of its last line.
    for (let i = line - 2; lines[i]?.trimEnd().endsWith('\\'); i--) lines[i] = '';
  }
  return lines.join('\n');
}

async function packLibrary(path: string, read: ReadBeside): Promise<string> {
  const bytes = await read(path);
  if (!bytes) return path;
  const text = await rewrite(bytes, 'map_kd', async (words) => {
    const rest = words.join(' ');
    const options = MAP_OPTIONS.exec(rest)?.[0] ?? '';
    const beside = path.replace(/[^/\\]*$/, '') + rest.slice(options.length);
    const image = await read(beside);
    return `map_Kd ${options}${image ? dataUri(image) : beside}`;
  });
  // With no slash, or the reader would take what stands before it for the folder of the textures.
  return `data:,${encodeURIComponent(text)}`;
}

const packObj = (bytes: Uint8Array, read: ReadBeside): Promise<string> =>
  rewrite(bytes, 'mtllib', async (words) => {
    const statements = [];
    for (const path of librariesIn(words)) statements.push(`mtllib ${await packLibrary(path, read)}`);
    return statements.join('\n');
  });

async function packGltf(bytes: Uint8Array, read: ReadBeside): Promise<string | undefined> {
  let json;
  try {
    json = JSON.parse(decodeText(bytes).text);
  } catch {
    // The reader of meshes says what the file is instead.
    return undefined;
  }
  for (const entry of [json?.buffers, json?.images].flat()) {
    if (typeof entry?.uri !== 'string') continue;
    const found = await read(entry.uri.replace(/(%[\da-f]{2})+/gi, decodeURIComponent));
    if (found) entry.uri = dataUri(found);
  }
  return JSON.stringify(json);
}

/** Gives the same bytes for any other file, and for a mesh that has nothing to take in. */
export async function packMesh(name: string, bytes: Uint8Array, readBeside: ReadBeside): Promise<Uint8Array> {
  const pack = /\.gltf$/i.test(name) ? packGltf : /\.obj$/i.test(name) ? packObj : undefined;
  let added = 0;
  const packed = await pack?.(bytes, async (path) => {
    const found = isUrl(path) ? undefined : await readBeside(path.replace(/\\+/g, '/'));
    // A file is packed in base64, once for each time that it is named.
    added += (4 / 3) * (found?.length ?? 0);
    if (bytes.length + added > MAX_FILE_BYTES)
      throw new Error(
        `packed into one file with ${path}, it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB; export it as a .glb`,
      );
    return found;
  });
  return added > 0 ? new TextEncoder().encode(packed) : bytes;
}
