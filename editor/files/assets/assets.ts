// The files that an effect names: its images, meshes and fields.
import { computed, signal } from '@preact/signals';
import type { LoadOptions, Pixels } from 'iskra';
import { decodeImage } from 'iskra/raster';
import {
  BUILTIN_MESHES,
  BUILTIN_TEXTURES,
  checkMeshFile,
  imageFormatOf,
  isFieldName,
  isMeshName,
  parseField,
} from 'iskra/tools';
import { data, isParsed, type Path } from '../../document/document.js';
import { drawKeysOf, within } from '../../document/draw-paths.js';
import * as edit from '../../document/edits.js';
import { readData } from '../../document/tree.js';
import { isUrl } from '../names.js';
import { allowedOrigins, mayReadFiles } from './consent.js';
import { dataUri } from './data-uri.js';

export interface HeldAsset {
  readonly bytes: Uint8Array;
  /** Only an image has them. */
  readonly pixels?: Pixels;
}

export type HeldAssets = ReadonlyMap<string, HeldAsset>;

/** The assets that live in the page and not in the server's folder, by the name that the effect uses. */
export const heldAssets = signal<HeldAssets>(new Map());

/** An image may have any name, since its format goes by its contents. */
export const isImage = (name: string): boolean => !isMeshName(name) && !isFieldName(name);

export const holdAsset = async (name: string, bytes: Uint8Array): Promise<HeldAsset> => ({
  bytes,
  pixels: isImage(name) ? await decodeImage(bytes) : undefined,
});

/** As `holdAsset`, but it also throws for a mesh or a field that cannot be read. */
export async function checkAsset(name: string, bytes: Uint8Array): Promise<HeldAsset> {
  if (isMeshName(name)) await checkMeshFile(bytes, name);
  if (isFieldName(name)) parseField(bytes);
  return holdAsset(name, bytes);
}

/** The one to save it with. An image must be known to decode. */
export const extensionOf = (name: string, bytes: Uint8Array): string =>
  isImage(name) ? imageFormatOf(bytes).extension : name.replace(/.*\./s, '').toLowerCase();

export const isSameBytes = (a: Uint8Array, b?: Uint8Array) =>
  a.length === b?.length && a.every((byte, i) => byte === b[i]);

/** The keys from an emitter to each place that may name an asset. */
function assetKeysOf(emitter: unknown): Path[] {
  const entries = (list: string) =>
    [...[within(emitter, [list])].flat().keys()].map((i) => [list, i, 'field']);
  return [
    ...drawKeysOf(emitter).flatMap((draw) => [
      [...draw, 'texture'],
      [...draw, 'mesh'],
      ...Object.keys(within(emitter, [...draw, 'maps']) ?? {}).map((map) => [...draw, 'maps', map]),
    ]),
    ...[['shape'], ['arrive', 'shape']].flatMap((shape) => [
      [...shape, 'image'],
      [...shape, 'mesh'],
    ]),
    ...['forces', 'colliders'].flatMap(entries),
  ];
}

/** Not a built-in, a data URI, or the name of a field that the program gives. */
function isElsewhere(name: string, keys: Path): boolean {
  if (/^data:/i.test(name)) return false;
  const key = keys.at(-2) === 'maps' ? 'map' : keys.at(-1);
  if (key === 'field') return /[./:]/.test(name);
  return key === 'mesh' ? !Object.hasOwn(BUILTIN_MESHES, name) : !BUILTIN_TEXTURES.some((is) => is === name);
}

/** Each place where an effect, which may break the schema, names an asset by its path or its URL. */
export function outsideUses(effect: unknown): { name: string; path: Path }[] {
  const emitters = within(effect, ['emitters']);
  return (Array.isArray(emitters) ? emitters : []).flatMap((emitter, i) =>
    assetKeysOf(emitter).flatMap((keys) => {
      const name = within(emitter, keys);
      return typeof name === 'string' && isElsewhere(name, keys)
        ? [{ name, path: ['emitters', i, ...keys] }]
        : [];
    }),
  );
}

/** Those that name it by its path. */
export const fileUses = (effect: unknown) => outsideUses(effect).filter(({ name }) => !isUrl(name));

export const fileNamesOf = (effect: unknown): string[] => [
  ...new Set(fileUses(effect).map(({ name }) => name)),
];

/** The paths that the effect names. A text with a syntax error may name any asset that the page holds. */
export const usedAssets = computed(() => [
  ...new Set([...fileNamesOf(data.value), ...(isParsed.value ? [] : heldAssets.value.keys())]),
]);

const MESH_TYPES: Record<string, string | undefined> = {
  glb: 'model/gltf-binary',
  gltf: 'model/gltf+json',
  obj: 'model/obj',
};

/** A field has none. */
const mediaTypeOf = (name: string, bytes: Uint8Array): string | undefined =>
  isImage(name) ? imageFormatOf(bytes).mediaType : MESH_TYPES[extensionOf(name, bytes)];

/** The text with these files written into it, so that one file holds everything. */
export function withAssetsEmbedded(text: string, assets: ReadonlyMap<string, Uint8Array>): string {
  return fileUses(readData(text)).reduce((text, { name, path }) => {
    const bytes = assets.get(name);
    if (!bytes) return text;
    return edit.setValue(text, path, dataUri(bytes, mediaTypeOf(name, bytes)));
  }, text);
}

/** Counts the changes to the assets on the server's disk. */
export const assetsChanged = signal(0);

/** The images that the page holds. Each new value has the preview read the other assets again. */
export const loadOptions = computed<LoadOptions>(() => {
  void [assetsChanged.value, allowedOrigins.value, mayReadFiles.value];
  const images = [...heldAssets.value].flatMap(([name, { pixels }]) => (pixels ? [[name, pixels]] : []));
  return { textures: Object.fromEntries(images) };
});
