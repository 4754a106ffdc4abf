// A `.unitypackage` has a folder for each asset, named by its GUID, with the files `asset`, `asset.meta` and `pathname`.
import { unpackTar } from 'modern-tar';
import { decodeText } from '../../compiler/text/decode-text.js';
import { clamp } from '../../math/clamp.js';
import { figure } from '../../messages/wording.js';
import { pathFrom } from '../project/paths.js';
import type { ProjectFiles } from '../project/project.js';

const MEGABYTE = 2 ** 20;
const MAX_ENTRIES = 200_000;
const MAX_PATH_BYTES = 4096;
const ENTRY = /^(?:\.\/)?([\da-f]{32})\/(asset|asset\.meta|pathname)$/i;

export interface Asset {
  readonly guid: string;
  /** Only a name within the package. Nothing on a disk is read or written by it. */
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly meta: Uint8Array;
}

class OverLimit extends Error {}

function gunzipped(bytes: Uint8Array): ReadableStream<Uint8Array> {
  // Unity's text shrinks some thirtyfold. Far more than that is a bomb.
  const most = clamp(Math.ceil((100 * bytes.length) / MEGABYTE), 128, 1024);
  let total = 0;
  return new Blob([bytes as Uint8Array<ArrayBuffer>])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(
      new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          if ((total += chunk.length) > most * MEGABYTE)
            throw new OverLimit(`it unpacks to more than ${figure(most)} MB`);
          controller.enqueue(chunk);
        },
      }),
    );
}

/** The message of an error is its cause. */
export async function unpackAssets(bytes: Uint8Array): Promise<Asset[]> {
  let count = 0;
  const entries = await unpackTar(gunzipped(bytes), {
    strict: true,
    filter({ name, type }) {
      if (++count > MAX_ENTRIES) throw new OverLimit(`it has more than ${figure(MAX_ENTRIES)} entries`);
      return type === 'file' && ENTRY.test(name);
    },
  }).catch((cause: Error) => {
    throw new Error(
      cause instanceof OverLimit
        ? `${cause.message}; export a package of just the effects`
        : 'it is damaged or cut short; download or export it again',
      { cause },
    );
  });
  const folders = new Map<string, Record<string, Uint8Array | undefined>>();
  for (const { header, data } of entries) {
    const [, guid, file] = ENTRY.exec(header.name.toLowerCase())!;
    folders.set(guid, { ...folders.get(guid), [file]: data });
  }
  const taken = new Set<string>();
  return [...folders].flatMap(([guid, { asset, pathname = new Uint8Array(), 'asset.meta': meta }]) => {
    if (!asset) return [];
    const [line] = decodeText(pathname.subarray(0, MAX_PATH_BYTES)).text.split(/[\r\n\0]/, 1);
    const parts = line.split(/[/\\]/).filter((part) => /[^.]/.test(part));
    const wanted = pathFrom([], parts.join('/').replace(/[:\p{Cc}]/gu, '_')) ?? guid;
    const path = taken.has(wanted) ? `${guid}/${wanted}` : wanted;
    taken.add(path);
    return { guid, path, bytes: asset, meta: meta ?? new TextEncoder().encode(`guid: ${guid}\n`) };
  });
}

/** Unity names every asset by its GUID, so each prefab may as well lie at the root. */
export function projectOfAssets(assets: readonly Asset[]): ProjectFiles {
  const files = new Map(
    assets.flatMap(({ path, bytes, meta }) => [
      [path, bytes],
      [`${path}.meta`, meta],
    ]),
  );
  return {
    path: 'package',
    absence: 'is not in the package',
    listFiles: () => [...files.keys()],
    readFile: (path) => files.get(path),
  };
}
