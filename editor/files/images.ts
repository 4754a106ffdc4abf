import { computed, signal } from '@preact/signals';
import type { LoadOptions, Pixels } from 'iskra';
import { decodeImage } from 'iskra/raster';
import { BUILTIN_TEXTURES, imageFormatOf, isGlbName } from 'iskra/tools';
import { data, type Path } from '../document/document.js';
import { drawKeysOf, within } from '../document/draw-paths.js';
import * as edit from '../document/edits.js';
import { readData } from '../document/tree.js';
import { toBase64 } from './base64.js';
import { isGlb } from './names.js';
import { allowedOrigins, mayReadFiles } from './network.js';

export interface ImageFile {
  readonly bytes: Uint8Array;
}

export interface HeldImage extends ImageFile {
  /** A mesh has none. */
  readonly pixels?: Pixels;
}

export type HeldImages = ReadonlyMap<string, HeldImage>;

/** The images and `.glb` meshes that live in the page and not in the server's folder, by the name that the effect uses. */
export const heldImages = signal<HeldImages>(new Map());

export const holdImage = async (file: ImageFile): Promise<HeldImage> => ({
  ...file,
  pixels: isGlb(file.bytes) ? undefined : await decodeImage(file.bytes),
});

export const isSame = (a: Uint8Array, b?: Uint8Array) =>
  a.length === b?.length && a.every((byte, i) => byte === b[i]);

const IMAGE_KEYS = [
  ['shape', 'image'],
  ['shape', 'mesh'],
  ['arrive', 'shape', 'image'],
  ['arrive', 'shape', 'mesh'],
];

const imageKeysInDraws = (emitter: unknown): Path[] =>
  drawKeysOf(emitter).flatMap((draw) => [
    [...draw, 'texture'],
    [...draw, 'mesh'],
    ...Object.keys(within(emitter, [...draw, 'maps']) ?? {}).map((map) => [...draw, 'maps', map]),
  ]);

/** Each place where an effect, which may break the schema, names an image or a `.glb` by its path or its URL. */
export function textureUses(effect: unknown): { name: string; path: Path }[] {
  const emitters = (effect as { emitters?: unknown } | undefined)?.emitters;
  return (Array.isArray(emitters) ? emitters : []).flatMap((emitter, i) =>
    [...imageKeysInDraws(emitter), ...IMAGE_KEYS].flatMap((keys) => {
      const name = within(emitter, keys);
      const isElsewhere =
        typeof name === 'string' && !/^data:/i.test(name) && !BUILTIN_TEXTURES.some((is) => is === name);
      // Other meshes may need further files, so the page cannot hold them.
      return isElsewhere && (keys.at(-1) !== 'mesh' || keys.at(-2) === 'maps' || isGlbName(name))
        ? [{ name, path: ['emitters', i, ...keys] }]
        : [];
    }),
  );
}

export const usedTextures = computed(() => textureUses(data.value).map(({ name }) => name));

/** Those that name it by its path. */
export const imageUses = (effect: unknown) =>
  textureUses(effect).filter(({ name }) => !/^[a-z][a-z\d+.-]+:/i.test(name));

export const imageNames = (effect: unknown): string[] => [
  ...new Set(imageUses(effect).map(({ name }) => name)),
];

// By way of a string, so that an edit which leaves the names alone wakes nothing.
const usedAsJson = computed(() => JSON.stringify(imageNames(data.value)));
export const usedImages = computed<string[]>(() => JSON.parse(usedAsJson.value));

function dataUri(bytes: Uint8Array): string {
  return `data:${isGlb(bytes) ? 'model/gltf-binary' : imageFormatOf(bytes).mediaType};base64,${toBase64(bytes)}`;
}

/** The text with these files written into it, so that one file holds everything. */
export function withImagesEmbedded(text: string, images: ReadonlyMap<string, Uint8Array>): string {
  return imageUses(readData(text)).reduce((text, { name, path }) => {
    const bytes = images.get(name);
    return bytes ? edit.setValue(text, path, dataUri(bytes)) : text;
  }, text);
}

/** Counts the changes to the image files on the server's disk. */
export const imagesChanged = signal(0);

/** The images that the page holds. Each new value has the preview read the other textures again. */
export const loadOptions = computed<LoadOptions>(() => {
  void [imagesChanged.value, allowedOrigins.value, mayReadFiles.value];
  const images = [...heldImages.value].flatMap(([name, { pixels }]) => (pixels ? [[name, pixels]] : []));
  return { textures: Object.fromEntries(images) };
});
