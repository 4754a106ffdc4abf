import { computed, effect, signal } from '@preact/signals';
import type { Pixels } from 'iskra';
import { decodeImage } from 'iskra/raster';
import { BUILTIN_TEXTURES } from '../../src/images/builtin-names.js';
import { data, type Path } from '../document/document.js';
import * as edit from '../document/edits.js';
import { readData } from '../document/tree.js';
import { loadOptions } from '../state.js';
import { folderUrl, isServed, readFile } from './server.js';

export interface ImageFile {
  readonly bytes: Uint8Array;
  /** The effect was opened together with it, so it lies beside the effect already. */
  readonly cameWithEffect?: boolean;
}

export interface HeldImage extends ImageFile {
  readonly pixels: Pixels;
}

export type HeldImages = ReadonlyMap<string, HeldImage>;

/** The images that live in the page and not in the server's folder, by the name that the effect uses. */
export const heldImages = signal<HeldImages>(new Map());

export const holdImage = async (file: ImageFile): Promise<HeldImage> => ({
  ...file,
  pixels: await decodeImage(file.bytes),
});

export const isSame = (a: Uint8Array, b?: Uint8Array) =>
  a.length === b?.length && a.every((byte, i) => byte === b[i]);

const IMAGE_KEYS = [
  ['draw', 'texture'],
  ['shape', 'image'],
];

const isFileName = (name: unknown): name is string =>
  typeof name === 'string' &&
  !/^[a-z][a-z\d+.-]+:/i.test(name) &&
  !BUILTIN_TEXTURES.some((is) => is === name);

/** Each place where an effect, which may break the schema, names an image file. */
export function imageUses(effect: unknown): { name: string; path: Path }[] {
  const emitters = (effect as { emitters?: unknown } | undefined)?.emitters;
  return (Array.isArray(emitters) ? emitters : []).flatMap((emitter, i) =>
    IMAGE_KEYS.flatMap(([module, key]) => {
      const name = emitter?.[module]?.[key];
      return isFileName(name) ? [{ name, path: ['emitters', i, module, key] }] : [];
    }),
  );
}

export const imageNames = (effect: unknown): string[] => [
  ...new Set(imageUses(effect).map(({ name }) => name)),
];

// By way of a string, so that an edit which leaves the names alone wakes nothing.
const usedAsJson = computed(() => JSON.stringify(imageNames(data.value)));
export const usedImages = computed<string[]>(() => JSON.parse(usedAsJson.value));

function dataUri(bytes: Uint8Array): string {
  const type = { 0x89: 'png', 0xff: 'jpeg' }[bytes[0]] ?? 'x-tga';
  let binary = '';
  for (let i = 0; i < bytes.length; i += 0x4000)
    binary += String.fromCharCode(...bytes.subarray(i, i + 0x4000));
  return `data:image/${type};base64,${btoa(binary)}`;
}

/** The text with the images that exist only in this page written into it, so that one file holds everything. */
export function withImagesEmbedded(text: string): string {
  return imageUses(readData(text)).reduce((text, { name, path }) => {
    const image = heldImages.peek().get(name);
    return image && !image.cameWithEffect ? edit.setValue(text, path, dataUri(image.bytes)) : text;
  }, text);
}

/** Counts the changes to images in the server's folder. */
export const imagesChanged = signal(0);

/** In a URL these signs would mean something else, so the loader cannot fetch such a file for itself. */
async function readAwkwardlyNamed(names: string[]): Promise<[string, Pixels][]> {
  const reads = names.map(async (name): Promise<[string, Pixels]> => [
    name,
    await decodeImage((await readFile(name))?.bytes ?? new Uint8Array()),
  ]);
  // The loader reports those that are left out.
  return (await Promise.allSettled(reads)).flatMap((read) =>
    read.status === 'fulfilled' ? [read.value] : [],
  );
}

export function publishImages(): void {
  const fetched = signal<[string, Pixels][]>([]);
  effect(() => {
    const [names, count] = [usedImages.value.filter((name) => /[%#?]/.test(name)), imagesChanged.value];
    if (!isServed || names.length + fetched.peek().length === 0) return;
    readAwkwardlyNamed(names).then((images) => count === imagesChanged.peek() && (fetched.value = images));
  });
  effect(() => {
    const held = [...heldImages.value].map(([name, { pixels }]) => [name, pixels]);
    // A query is no part of what a path resolves to, but makes this another base to whatever caches by it.
    const baseUrl = isServed ? `${folderUrl}?${imagesChanged.value}` : undefined;
    loadOptions.value = { textures: Object.fromEntries([...fetched.value, ...held]), baseUrl };
  });
}
