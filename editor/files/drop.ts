// Files from the user's own disk, dropped on the page or picked in a dialog.
import { drawKeysOf } from '../document/draw-paths.js';
import {
  decodeText,
  fileOf,
  isAtlasName,
  isEffectName,
  isForeignName,
  isGlbName,
  isImageName,
  isSceneName,
  looksLikeEffect,
  MAX_FILE_BYTES,
  readPicture,
  verdictOn,
} from 'iskra/tools';
import { isParsed, setValue, valueAt } from '../document/document.js';
import { readData } from '../document/tree.js';
import { selected } from '../state.js';
import { toast } from '../ui/index.js';
import { type DroppedFiles, looseFiles, readDropped, surroundingsOf } from './dropped-files.js';
import { foreignInPage } from './foreign.js';
import { type HeldImage, heldImages, holdImage, imageNames, isSame, usedImages } from './images.js';
import { baseName, imageExtension, unusedName } from './names.js';
import { openImport, openNew } from './open.js';
import { askForFile } from './pick-file-dialog.js';
import { isServed, listFolder, readFile, readTextureFile } from './server.js';
import { inTurn } from './tasks.js';
import { decodeFile } from './text-format.js';

interface Dropped {
  readonly name: string;
  readonly bytes: Uint8Array;
}

async function read(files: DroppedFiles, path: string): Promise<Dropped> {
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

async function findImages(
  names: string[],
  files: DroppedFiles,
  folder?: string,
): Promise<Map<string, HeldImage>> {
  const found = new Map<string, HeldImage>();
  for (const name of names) {
    const path = placeOf(files, name, folder);
    if (!path) continue;
    try {
      found.set(name, await holdImage({ bytes: (await read(files, path)).bytes, cameWithEffect: !isServed }));
    } catch (error) {
      toast(`Cannot use ${path}: ${(error as Error).message}`, 'error');
    }
  }
  return found;
}

async function missingImages(): Promise<string[]> {
  const names = usedImages.peek().filter((name) => !heldImages.peek().has(name));
  const onDisk = await Promise.all(names.map((name) => isServed && readTextureFile(name).catch(() => {})));
  return names.filter((_, i) => !onDisk[i]);
}

async function openEffect(files: DroppedFiles, path: string): Promise<void> {
  const { name, bytes } = await read(files, path);
  const baseline = decodeFile(bytes).text;
  const images = await findImages(imageNames(readData(baseline)), files, path.replace(/[^/]*$/, ''));
  if (!(await openNew({ name, bytes, baseline }, images))) return;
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
async function useImages(images: DroppedFiles): Promise<void> {
  const missing = await missingImages();
  if (missing.some((name) => placeOf(images, name))) {
    heldImages.value = new Map([...heldImages.peek(), ...(await findImages(missing, images))]);
    return;
  }
  const [first] = images.keys();
  if (isGlbName(first)) throw new Error('the effect lacks no mesh of that name');
  await giveToSelected(await read(images, first));
  if (images.size > 1) toast(`An emitter has one texture, so only ${first} is used.`);
}

/** Most scenes and prefabs of a project have no particles. */
const PARTICLES = /!u!198 |Particles(2D|3D)?"|"particleSystems"/;

/** Those of the paths that hold effects, with Iskra's own first. */
async function effectsAmong(files: DroppedFiles, paths: string[]): Promise<string[]> {
  const [own, foreign, plain]: string[][] = [[], [], []];
  for (const path of paths) {
    const bytes = await readDropped(files, path).catch(() => undefined);
    if (!bytes) continue;
    if (looksLikeEffect(bytes)) own.push(path);
    else if (verdictOn(bytes, path) === 'importable') {
      const isPlain = isSceneName(path) && !/package$/i.test(path) && !PARTICLES.test(decodeText(bytes).text);
      (isPlain ? plain : foreign).push(path);
    }
  }
  return own.length + foreign.length > 0 ? [...own, ...foreign] : plain;
}

async function receiveAll(files: DroppedFiles, imageFiles: readonly string[]): Promise<unknown> {
  const paths = [...files.keys()];
  const hasFolder = paths.length === 0 || paths.some((path) => path.includes('/'));
  const images = paths.filter((path) => isImageName(path) || isGlbName(path) || imageFiles.includes(path));
  const texts = paths.filter((path) =>
    hasFolder ? isEffectName(path) || isForeignName(path) : !images.includes(path) && !isAtlasName(path),
  );
  if (texts.length === 0 && images.length > 0 && !hasFolder)
    return useImages(new Map(images.map((path) => [path, files.get(path)!])));
  const effects = await effectsAmong(files, hasFolder ? texts.sort() : texts);
  // Where none is an effect, the importer says what the likeliest is, or which formats there are.
  let main: string | undefined =
    effects[0] ?? texts.find(isSceneName) ?? (hasFolder ? undefined : (texts[0] ?? paths[0]));
  if (!main) throw new Error('no file in it holds an effect');
  if (effects.length > 1 && (hasFolder || effects.some(isSceneName))) main = await askForFile(effects);
  else if (effects.length > 1) toast(`One effect opens at a time: ${main}.`);
  if (!main) return;
  const bytes = (await readDropped(files, main))!;
  if (looksLikeEffect(bytes)) return openEffect(files, main);
  return openImport(foreignInPage(bytes, surroundingsOf(files, main)));
}

/** Opens an effect with the files that came with it, or takes a texture. `list` also looks into folders. */
export function receive(files: File[], list = async () => looseFiles(files)): void {
  if (files.length === 0) return;
  const what = files.length === 1 ? files[0].name : 'these files';
  const images = files.filter(({ type }) => type.startsWith('image/')).map(({ name }) => name);
  inTurn(`use ${what}`, async () => receiveAll(await list(), images));
}
