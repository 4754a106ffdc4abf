// Opens a glTF and checks its layout. glTF Transform trusts the offsets and counts that a file states.
import {
  Accessor,
  GLB_BUFFER,
  Logger,
  PlatformIO,
  type Document,
  type GLTF,
  type JSONDocument,
} from '@gltf-transform/core';
import { decodeText } from '../compiler/text/decode-text.js';
import { figure, quote } from '../messages/wording.js';
import { checkTriangles, type Companions } from './part.js';

/** Accessors may overlap, or have no data at all, so the size of the file does not bound theirs. */
const MOST_NUMBERS = 64_000_000;

const COMPRESSIONS: Readonly<Record<string, string | undefined>> = {
  KHR_draco_mesh_compression: 'Draco',
  EXT_meshopt_compression: 'meshopt',
  KHR_meshopt_compression: 'meshopt',
};

/** The extensions that are read, or that make no difference to the triangles and their base colour. */
const HARMLESS = /^(KHR_(mesh_quantization|texture_|materials_|lights_)|EXT_texture_)/;

/** Stands for a file that has not been read, since most images are never needed. */
const UNREAD = new Uint8Array();

class BytesIO extends PlatformIO {
  constructor(private readonly bytes: Uint8Array<ArrayBuffer>) {
    super();
    this.setLogger(new Logger(Logger.Verbosity.SILENT));
  }

  protected async readURI(uri: string): Promise<never> {
    return (uri ? UNREAD : this.bytes) as never;
  }

  protected resolve(_: string, path: string): string {
    return path;
  }

  protected dirname(): string {
    return '';
  }
}

export interface GltfFile {
  readonly json: GLTF.IGLTF;
  /** Its nodes, meshes and skins, in the order of `json`. */
  readonly document: Document;
  bytesOf(image: GLTF.IImage): Promise<Uint8Array>;
}

const isGlb = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'glTF';

function checkGlb(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const [, version, length] = bytes.length < 20 ? [0, 2, 20] : new Uint32Array(bytes.buffer, 0, 3);
  if (version !== 2) throw new Error(`it is glTF ${version}; save it as glTF 2.0`);
  if (bytes.length < length)
    throw new Error(`it is cut short, at ${figure(bytes.length)} of ${figure(length)} bytes`);
  return bytes;
}

function checkHeader({ asset, extensionsRequired = [], extensionsUsed = [] }: GLTF.IGLTF): void {
  if (!asset?.version) throw new Error('it is JSON, but not a glTF');
  if (parseInt(asset.version) !== 2)
    throw new Error(`it is glTF ${quote(String(asset.version))}; save it as glTF 2.0`);
  const needed = [
    ...extensionsRequired,
    ...extensionsUsed.filter((name) => name === 'EXT_mesh_gpu_instancing'),
  ];
  for (const name of needed.filter((name) => !HARMLESS.test(name))) refuseExtension(name);
}

function refuseExtension(name: string): never {
  throw new Error(
    Object.hasOwn(COMPRESSIONS, name)
      ? `it is compressed with ${COMPRESSIONS[name]} (${name}), which Iskra does not read; export it without compression`
      : `it needs the extension ${quote(name)}, which Iskra does not read`,
  );
}

const isCount = (x: unknown): boolean => Number.isInteger(x) && (x as number) >= 0;

function checkCounts({ accessors = [], meshes = [] }: GLTF.IGLTF): void {
  for (const { indices, attributes, mode = 4, extensions = {} } of meshes.flatMap(
    (mesh) => mesh.primitives,
  )) {
    const positions = accessors[attributes.POSITION];
    const compression = Object.keys(extensions).find((name) => Object.hasOwn(COMPRESSIONS, name));
    if (compression && positions?.bufferView === undefined) refuseExtension(compression);
    for (const number of [...Object.values(attributes), indices ?? []].flat())
      if (!accessors[number])
        throw new Error(`it is damaged: a mesh names accessor ${Number(number)}, which is not there`);
    const { count } = accessors[indices ?? attributes.POSITION] ?? { count: 0 };
    if (mode >= 4) checkTriangles(mode === 4 ? count / 3 : count - 2);
  }
  const numbers = accessors.reduce(
    (sum, { count, sparse, type }) => sum + (count + (sparse?.count ?? 0)) * Accessor.getElementSize(type),
    0,
  );
  if (numbers > MOST_NUMBERS)
    throw new Error(`it holds ${figure(numbers)} numbers; the limit is ${figure(MOST_NUMBERS)}`);
}

function checkOffsets(
  { accessors = [], bufferViews = [] }: GLTF.IGLTF,
  buffers: readonly Uint8Array[],
): void {
  bufferViews.forEach(({ buffer, byteOffset = 0, byteLength }, i) => {
    if (!([byteOffset, byteLength].every(isCount) && byteOffset + byteLength <= buffers[buffer]?.length))
      throw new Error(`it is damaged or cut short: buffer view ${i} lies outside its buffer`);
  });
  accessors.forEach(({ bufferView, byteOffset = 0, count, type, componentType }, i) => {
    const size = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    const view =
      bufferView === undefined ? { byteLength: Infinity, byteStride: size } : bufferViews[bufferView];
    const end = byteOffset + (count - 1) * (view?.byteStride ?? size) + size;
    if (!([byteOffset, count].every(isCount) && end <= view?.byteLength))
      throw new Error(`it is damaged: accessor ${i} lies outside its buffer view`);
  });
}

/** A glTF names a file by a URI, in which exporters escape some characters, or none. */
const pathOf = (uri: string): string =>
  /^[a-z][a-z\d+.-]+:/i.test(uri)
    ? uri
    : uri.replace(/(%[\da-f]{2})+/gi, decodeURIComponent).replaceAll('\\', '/');

export async function openGltf(bytes: Uint8Array, companions: Companions): Promise<GltfFile> {
  const io = new BytesIO(
    isGlb(bytes) ? checkGlb(new Uint8Array(bytes)) : new TextEncoder().encode(decodeText(bytes).text),
  );
  const { json, resources } = await io.readAsJSON('');
  checkHeader(json);
  checkCounts(json);
  const read = async (uri = GLB_BUFFER): Promise<Uint8Array> =>
    resources[uri] === UNREAD ? companions.bytes(pathOf(uri)) : resources[uri];
  const buffers = await Promise.all((json.buffers ?? []).map(({ uri }) => read(uri)));
  checkOffsets(json, buffers);

  const { accessors, bufferViews = [], meshes, nodes, scene, scenes, skins } = json;
  const geometry = {
    json: {
      ...{ accessors, bufferViews, meshes, nodes, scene, scenes, skins, cameras: json.cameras },
      asset: { version: '2.0' },
      materials: json.materials?.map(() => ({})),
      buffers: buffers.map((buffer, i) => ({ uri: `${i}`, byteLength: buffer?.length })),
    },
    resources: Object.fromEntries(buffers.map((buffer, i) => [i, new Uint8Array(buffer)])),
  };
  return {
    json,
    document: await io.readJSON(geometry as JSONDocument),
    async bytesOf({ uri, bufferView }) {
      if (bufferView === undefined) return read(uri);
      const { buffer, byteOffset = 0, byteLength } = bufferViews[bufferView];
      return buffers[buffer].subarray(byteOffset, byteOffset + byteLength);
    },
  };
}
