// Files from the user's own disk, dropped on the page or picked in a dialog.
import { drawKeysOf } from '../document/draw-paths.js';
import {
  fileOf,
  isAtlasName,
  isForeign,
  isImageName,
  looksLikeEffect,
  MAX_FILE_BYTES,
  readPicture,
} from 'iskra/tools';
import { isParsed, setValue, valueAt } from '../document/document.js';
import { readData } from '../document/tree.js';
import { selected } from '../state.js';
import { toast } from '../ui/index.js';
import { type HeldImage, heldImages, holdImage, imageNames, isSame, usedImages } from './images.js';
import { baseName, imageExtension, unusedName } from './names.js';
import { openImport, openNew } from './open.js';
import { isServed, listFolder, readFile, readTextureFile } from './server.js';
import { inTurn } from './tasks.js';
import { decodeFile } from './text-format.js';

interface Dropped {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly isImage: boolean;
}

async function read(file: File): Promise<Dropped> {
  const { name, size, type } = file;
  if (size > MAX_FILE_BYTES) throw new Error(`${name} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
  const contents = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} cannot be read; if it is a folder, drop the files in it`);
  });
  return { name, bytes: new Uint8Array(contents), isImage: isImageName(name) || type.startsWith('image/') };
}

/** A browser tells only a file's name, so that is all of a path that can match. */
const isNamed = (path: string) => (file: Dropped) => file.name.toLowerCase() === baseName(path).toLowerCase();

async function findImages(names: string[], files: Dropped[]): Promise<Map<string, HeldImage>> {
  const found = new Map<string, HeldImage>();
  for (const name of names) {
    const file = files.find(isNamed(name));
    if (!file) continue;
    await holdImage({ bytes: file.bytes, cameWithEffect: !isServed }).then(
      (image) => found.set(name, image),
      (error: Error) => toast(`Cannot use ${file.name}: ${error.message}`, 'error'),
    );
  }
  return found;
}

async function missingImages(): Promise<string[]> {
  const names = usedImages.peek().filter((name) => !heldImages.peek().has(name));
  const onDisk = await Promise.all(names.map((name) => isServed && readTextureFile(name).catch(() => {})));
  return names.filter((_, i) => !onDisk[i]);
}

async function openEffect({ name, bytes }: Dropped, files: Dropped[]): Promise<void> {
  const baseline = decodeFile(bytes).text;
  if (!(await openNew({ name, bytes, baseline }, await findImages(imageNames(readData(baseline)), files))))
    return;
  const missing = await missingImages();
  if (missing.length > 0) toast(`This effect needs ${missing.join(', ')}. Drop that here too.`);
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
  setValue([...emitter, ...(drawKeysOf(valueAt(emitter))[0] ?? ['draw', 0]), 'texture'], texture);
  toast(`${texture} is now the texture of ${valueAt([...emitter, 'name']) ?? 'the emitter'}`);
}

/** An image that the effect names and lacks fills that gap; any other goes to the selected emitter. */
async function useImages(images: Dropped[]): Promise<void> {
  const missing = await missingImages();
  if (missing.some((name) => images.some(isNamed(name)))) {
    heldImages.value = new Map([...heldImages.peek(), ...(await findImages(missing, images))]);
    return;
  }
  await giveToSelected(images[0]);
  if (images.length > 1) toast(`An emitter has one texture, so only ${images[0].name} is used.`);
}

async function receiveAll(files: Dropped[]): Promise<void> {
  const texts = files.filter(({ isImage, name }) => !isImage && !isAtlasName(name));
  if (texts.length === 0 && files.some(({ isImage }) => isImage))
    return useImages(files.filter(({ isImage }) => isImage));
  const effects = [
    ...texts.filter(({ bytes }) => looksLikeEffect(bytes)),
    ...texts.filter(({ bytes }) => isForeign(bytes)),
  ];
  // Where none is an effect, the importer says which formats there are.
  const main = effects[0] ?? texts[0] ?? files[0];
  if (effects.length > 1) toast(`One effect opens at a time: ${main.name}.`);
  if (looksLikeEffect(main.bytes)) return openEffect(main, files);
  return openImport(main.bytes, {
    name: main.name,
    listFiles: () => files.map(({ name }) => name),
    readFile: (name) => files.find((file) => file.name === name)?.bytes,
  });
}

/** Opens an effect with the files that came with it, or takes a texture. */
export function receive(files: File[]): void {
  if (files.length === 0) return;
  const what = files.length === 1 ? files[0].name : 'these files';
  inTurn(`use ${what}`, async () => receiveAll(await Promise.all(files.map(read))));
}
