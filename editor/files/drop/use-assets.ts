// Where dropped images, meshes and fields go.
import { computed } from '@preact/signals';
import { checkField, fileOf, isFieldName, isMeshName, parseField, readPicture } from 'iskra/tools';
import { data, isParsed, oneStep, setValue, valueAt } from '../../document/document.js';
import { giveField, giveMesh, giveTexture } from '../../forms/model/give-asset.js';
import { opened, selected } from '../../state.js';
import { toast } from '../../ui/index.js';
import { type DroppedFiles, looseFiles, placeOf } from './dropped-files.js';
import { fileFor, type FileSlot } from './file-slot.js';
import type { Fillers } from '../import/foreign.js';
import { fillGaps, matchGaps } from '../import/gaps.js';
import {
  extensionOf,
  type HeldAsset,
  heldAssets,
  fileUses,
  isImage,
  isSameBytes,
  usedAssets,
} from '../assets/assets.js';
import { baseName, unusedName } from '../names.js';
import { mayReadFiles } from '../assets/consent.js';
import { openFile } from '../open-file.js';
import { findAssets, readAsset, readWhole } from './read-assets.js';
import { isServed, listFolder, readAssetFile } from '../server.js';
import { inTurn } from '../tasks.js';

/** The buffers of a `.gltf` and the materials of an `.obj`. */
export const isMeshPart = (path: string): boolean => /\.(bin|mtl)$/i.test(path);

const picturesAmong = (files: DroppedFiles) =>
  [...files.keys()].filter((path) => isImage(path) && !isMeshPart(path));

async function bytesAtHand(name: string): Promise<Uint8Array | undefined> {
  const held = heldAssets.peek().get(name);
  if (held || !isServed || !mayReadFiles.peek()) return held?.bytes;
  return readAssetFile(name).catch(() => undefined);
}

export async function missingAssets(): Promise<string[]> {
  const names = usedAssets.peek();
  const found = await Promise.all(names.map(bytesAtHand));
  return names.filter((_, i) => !found[i]);
}

/** Takes the files that the effect names and lacks, and gives their paths. */
export async function holdMissing(files: DroppedFiles, folder?: string): Promise<Set<string>> {
  const used = new Set<string>();
  const found = await findAssets(await missingAssets(), files, folder, used);
  if (found.size > 0) heldAssets.value = new Map([...heldAssets.peek(), ...found]);
  return used;
}

async function readFillers(files: DroppedFiles, matches: ReadonlyMap<string, string>): Promise<Fillers> {
  const fillers = [];
  for (const [gap, path] of matches) {
    const bytes = await readWhole(files, path);
    await readPicture(bytes).catch((cause: Error) => {
      throw new Error(`${path} cannot be read (${cause.message})`, { cause });
    });
    fillers.push([gap, bytes]);
  }
  return Object.fromEntries(fillers);
}

/** For an import that came with these files. It opens without them if they cannot be read. */
export function fillersAmong(
  files: DroppedFiles,
  gaps: readonly string[],
  areLoose: boolean,
): Promise<Fillers> {
  const matches = matchGaps(gaps, picturesAmong(files), areLoose || gaps[0] === '');
  return readFillers(files, matches).catch((error: Error) => (toast(error.message, 'error'), {}));
}

/** Hands over the images that the imported file was looking for. */
async function giveToImport(files: DroppedFiles, used: Set<string>): Promise<void> {
  const { origin } = openFile.peek();
  if (!origin) return;
  const mayGuess =
    (valueAt(['emitters']) as unknown[] | undefined)?.length === 1 && ![...files.keys()].some(isMeshName);
  const pictures = picturesAmong(files).filter((path) => !used.has(path));
  const matches = matchGaps(origin.gaps, pictures, mayGuess);
  if (matches.size === 0 || !(await fillGaps(origin, await readFillers(files, matches)))) return;
  const paths = [...new Set(matches.values())];
  for (const path of paths) used.add(path);
  toast(`${baseName(origin.source.path)} now has ${paths.map(baseName).join(', ')}`);
}

/** An image in a format that only importers read becomes a PNG. */
async function readLoose(files: DroppedFiles, path: string, used: Set<string>): Promise<HeldAsset> {
  if (!isImage(path)) return readAsset(files, path, used);
  used.add(path);
  const picture = await readPicture(await readWhole(files, path));
  return { bytes: fileOf(picture).bytes, pixels: picture.pixels };
}

/** What each file of this effect was called when it was dropped, by the name that the effect has for it. */
const droppedNames = computed(() => (void opened.value, new Map<string, string>()));

/** Gives the name by which the effect can have a dropped file: that of its like in the page or the folder, or a new one. */
async function take(
  files: DroppedFiles,
  path: string,
  used: Set<string>,
): Promise<HeldAsset & { name: string }> {
  if (!isParsed.peek()) throw new Error('fix the syntax error in the text first');
  const asset = await readLoose(files, path, used);
  const [wanted, extension] = [baseName(path), extensionOf(path, asset.bytes)];
  const versions = [...droppedNames.peek()].flatMap(([name, dropped]) => (dropped === wanted ? [name] : []));
  for (const name of [unusedName(wanted, extension, []), ...versions]) {
    if (!isSameBytes(asset.bytes, await bytesAtHand(name))) continue;
    droppedNames.peek().set(name, wanted);
    return { ...asset, name };
  }
  const taken = [...(await listFolder().catch(() => [])), ...heldAssets.peek().keys(), ...usedAssets.peek()];
  const name = unusedName(wanted, extension, taken);
  heldAssets.value = new Map(heldAssets.peek()).set(name, asset);
  droppedNames.peek().set(name, wanted);
  return { ...asset, name };
}

/** A file that differs from the effect's own of that name is a new version, and takes its place wherever it is used. */
async function replaceOlder(files: DroppedFiles, used: Set<string>): Promise<void> {
  for (const old of usedAssets.peek()) {
    const path = placeOf(files, droppedNames.peek().get(old) ?? old);
    if (!path || used.has(path)) continue;
    if (isSameBytes((await readLoose(files, path, new Set())).bytes, await bytesAtHand(old))) continue;
    const { name } = await take(files, path, used);
    const uses = fileUses(data.peek()).filter((use) => use.name === old);
    oneStep(() => uses.forEach((use) => setValue(use.path, name)));
    toast(`${name} takes the place of ${old}`);
  }
}

async function giveToSelected(files: DroppedFiles, path: string, used: Set<string>): Promise<void> {
  const emitter = ['emitters', selected.peek()];
  if (isParsed.peek() && typeof valueAt(emitter) !== 'object')
    throw new Error('select the emitter that is to have it');
  if (valueAt([...emitter, 'type']) === 'cells') throw new Error('a cell emitter has only glyphs');
  const { name, bytes } = await take(files, path, used);
  if (isMeshName(name)) giveMesh(emitter, name);
  else if (isFieldName(name)) giveField(emitter, name, checkField(parseField(bytes)));
  else giveTexture(emitter, name);
  const role = isMeshName(name) ? 'the mesh' : isFieldName(name) ? 'a field' : 'the texture';
  toast(`${name} is now ${role} of ${valueAt([...emitter, 'name']) ?? 'the emitter'}`);
}

async function giveToSlot(files: DroppedFiles, path: string, slot: FileSlot): Promise<void> {
  const used = await holdMissing(files);
  const { name } = await take(files, path, used);
  slot.give(name);
  const left = [...files.keys()].filter((other) => !used.has(other));
  if (left.length > 0) toast(`Not used: ${left.join(', ')}. ${slot.name} takes one file.`, 'warning');
}

/** A file that the effect or its source names goes there. Where there is none, one goes to the selected emitter. */
export async function useAssets(files: DroppedFiles, isFolder: boolean): Promise<void> {
  const used = await holdMissing(files);
  await giveToImport(files, used);
  if (!isFolder) await replaceOlder(files, used);
  const paths = [...files.keys()];
  if (used.size === 0) {
    const meshes = paths.filter(isMeshName);
    if (isFolder && meshes.length !== 1)
      throw new Error('no file in it holds an effect, or is one that this effect lacks');
    const first = meshes[0] ?? paths.find((path) => !isMeshPart(path));
    if (!first) throw new Error('it is part of a mesh; drop it together with the .gltf or the .obj');
    await giveToSelected(files, first, used);
  }
  const left = paths.filter((path) => !used.has(path));
  if (left.length > 0 && !isFolder)
    toast(`Not used: ${left.join(', ')}. Select an emitter, and drop its file alone.`, 'warning');
}

/** Gives one of the files to a key of the forms. A mesh takes in the others that it names. */
export function receiveFor(slot: FileSlot, files: readonly File[]): void {
  const file = fileFor(slot, files);
  inTurn(`use ${(file ?? files[0]).name}`, async () => {
    if (!file) throw new Error(`${slot.name} takes one ${slot.kind} file`);
    await giveToSlot(looseFiles(files), file.name, slot);
  });
}
