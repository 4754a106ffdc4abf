// Where dropped images go.
import { fileOf, isGlbName, MAX_FILE_BYTES, readPicture } from 'iskra/tools';
import { isParsed, valueAt } from '../document/document.js';
import { drawKeysOf } from '../document/draw-paths.js';
import { setTexture } from '../forms/model/texture.js';
import { selected } from '../state.js';
import { toast } from '../ui/index.js';
import { type DroppedFiles, readDropped } from './dropped-files.js';
import type { Fillers } from './foreign.js';
import { fillGaps, matchGaps, presentOrigin } from './gaps.js';
import { type HeldImage, heldImages, holdImage, isSame, usedImages } from './images.js';
import { baseName, imageExtension, unusedName } from './names.js';
import { mayReadFiles } from './network.js';
import { isServed, listFolder, readFile, readTextureFile } from './server.js';

interface Dropped {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export async function read(files: DroppedFiles, path: string): Promise<Dropped> {
  const bytes = (await readDropped(files, path))!;
  if (bytes.length > MAX_FILE_BYTES)
    throw new Error(`${path} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
  return { name: baseName(path), bytes };
}

/** The file at a path from `folder`. Of a loose file a browser tells only the name, so that is enough too. */
function placeOf(files: DroppedFiles, path: string, folder = ''): string | undefined {
  const exact = `${folder}${path}`
    .split('/')
    .reduce<string[]>(
      (parts, part) => (part === '..' ? parts.slice(0, -1) : part === '.' ? parts : [...parts, part]),
      [],
    )
    .join('/');
  const name = baseName(path).toLowerCase();
  return files.has(exact) ? exact : [...files.keys()].find((other) => baseName(other).toLowerCase() === name);
}

export async function findImages(
  names: string[],
  files: DroppedFiles,
  folder?: string,
): Promise<Map<string, HeldImage>> {
  const found = new Map<string, HeldImage>();
  for (const name of names) {
    const path = placeOf(files, name, folder);
    if (!path) continue;
    try {
      found.set(name, await holdImage({ bytes: (await read(files, path)).bytes }));
    } catch (error) {
      toast(`Cannot use ${path}: ${(error as Error).message}`, 'error');
    }
  }
  return found;
}

export async function missingImages(): Promise<string[]> {
  const names = usedImages.peek().filter((name) => !heldImages.peek().has(name));
  const onDisk = await Promise.all(
    names.map((name) => isServed && mayReadFiles.peek() && readTextureFile(name).catch(() => {})),
  );
  return names.filter((_, i) => !onDisk[i]);
}

/** Takes the files that the effect names and lacks, and gives their paths. */
export async function holdMissing(files: DroppedFiles, folder?: string): Promise<string[]> {
  const missing = await missingImages();
  const found = await findImages(missing, files, folder);
  if (found.size > 0) heldImages.value = new Map([...heldImages.peek(), ...found]);
  return missing.flatMap((name) => placeOf(files, name, folder) ?? []);
}

const picturesAmong = (files: DroppedFiles) => [...files.keys()].filter((path) => !isGlbName(path));

async function readFillers(files: DroppedFiles, matches: ReadonlyMap<string, string>): Promise<Fillers> {
  const fillers = [];
  for (const [gap, path] of matches) {
    const { bytes } = await read(files, path);
    await readPicture(bytes).catch((cause: Error) => {
      throw new Error(`${path} cannot be read (${cause.message})`, { cause });
    });
    fillers.push([gap, bytes]);
  }
  return Object.fromEntries(fillers);
}

/** For an import that came with these images. It opens without them if they cannot be read. */
export function fillersAmong(
  images: DroppedFiles,
  gaps: readonly string[],
  areLoose: boolean,
): Promise<Fillers> {
  const matches = matchGaps(gaps, picturesAmong(images), areLoose || gaps[0] === '');
  return readFillers(images, matches).catch((error: Error) => (toast(error.message, 'error'), {}));
}

/** Gives the paths of those that the imported file was looking for. */
async function giveToImport(images: DroppedFiles): Promise<string[]> {
  const origin = presentOrigin();
  if (!origin) return [];
  const mayGuess = (valueAt(['emitters']) as unknown[] | undefined)?.length === 1;
  const matches = matchGaps(origin.gaps, picturesAmong(images), mayGuess);
  if (matches.size === 0) return [];
  const isChanged = await fillGaps(origin, await readFillers(images, matches));
  if (!isChanged) return [];
  const paths = [...new Set(matches.values())];
  toast(`${origin.foreign.name} now has ${paths.map(baseName).join(', ')}`);
  return paths;
}

async function giveToSelected({ name, bytes }: Dropped): Promise<void> {
  const picture = await readPicture(bytes);
  const image = { bytes: fileOf(picture).bytes, pixels: picture.pixels };
  const taken = [...(await listFolder().catch(() => [])), ...heldImages.peek().keys(), ...usedImages.peek()];
  const emitter = ['emitters', selected.peek()];
  if (!isParsed.peek()) throw new Error('mend the mistake in the text first');
  if (typeof valueAt(emitter) !== 'object')
    throw new Error('select the emitter that is to have this texture');
  if (valueAt([...emitter, 'type']) === 'cells') throw new Error('a cell emitter has glyphs, not a texture');

  const ownName = unusedName(name, imageExtension(image.bytes), []);
  const onDisk = isServed && taken.includes(ownName) && (await readFile(ownName).catch(() => {}));
  const isThere = onDisk && !heldImages.peek().has(ownName) && isSame(image.bytes, onDisk.bytes);
  const texture = isThere ? ownName : unusedName(name, imageExtension(image.bytes), taken);
  if (!isThere) heldImages.value = new Map(heldImages.peek()).set(texture, image);
  setTexture([...emitter, ...(drawKeysOf(valueAt(emitter))[0] ?? ['draw', 0]), 'texture'], texture);
  toast(`${texture} is now the texture of ${valueAt([...emitter, 'name']) ?? 'the emitter'}`);
}

/** An image that the effect or its source names and lacks fills that gap; any other goes to the selected emitter. */
export async function useImages(images: DroppedFiles, isFolder: boolean): Promise<void> {
  const used = await holdMissing(images);
  used.push(...(await giveToImport(new Map([...images].filter(([path]) => !used.includes(path))))));
  if (used.length === 0) {
    if (isFolder) throw new Error('no file in it holds an effect, or is an image that this one lacks');
    const [first] = images.keys();
    if (isGlbName(first)) throw new Error('the effect lacks no mesh of that name');
    await giveToSelected(await read(images, first));
    used.push(first);
  }
  const left = [...images.keys()].filter((path) => !used.includes(path));
  if (left.length > 0 && !isFolder)
    toast(`Not used: ${left.join(', ')}. Select an emitter, and drop its image alone.`);
}
