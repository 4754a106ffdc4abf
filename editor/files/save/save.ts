import { batch, signal } from '@preact/signals';
import { MAX_FILE_BYTES } from 'iskra/tools';
import { data, isParsed, oneStep, replaceText, setValue, text } from '../../document/document.js';
import { toast } from '../../ui/index.js';
import { isAsking } from '../ask.js';
import { askAboutConflict } from './conflict-dialog.js';
import { download } from '../download.js';
import { setAside } from '../drafts/drafts.js';
import { askAboutEncoding } from './encoding-dialog.js';
import {
  extensionOf,
  heldAssets,
  fileUses,
  isSameBytes,
  usedAssets,
  withAssetsEmbedded,
} from '../assets/assets.js';
import { unusedName } from '../names.js';
import { hasEdits, isEncodingUnknown, needsSaving, openFile } from '../open-file.js';
import { fileNames, readUsedAssets } from '../assets/read.js';
import { type DiskFile, isServed, listFolder, readFile, writeFile } from '../server.js';
import { inTurn } from '../tasks.js';
import { decodeFile, encodeFile } from '../text-format.js';

const SLOW_MS = 1000;

/** A save has been waiting for the server, and not for the user. */
export const isSaveSlow = signal(false);

/** Makes a file under the first free name, unless `mayShare` and one of those names holds these very bytes. */
async function create(wanted: string, extension: string, bytes: Uint8Array, mayShare = false) {
  const taken = mayShare ? [] : await listFolder();
  for (;;) {
    const name = unusedName(wanted, extension, taken);
    const version = await writeFile(name, bytes);
    if (version || (mayShare && isSameBytes(bytes, (await readFile(name))?.bytes))) return { name, version };
    taken.push(name);
  }
}

/** Writes the assets that the effect uses and the folder lacks. None is ever written over another. */
async function saveAssets(): Promise<void> {
  for (const held of usedAssets.peek()) {
    const asset = heldAssets.peek().get(held);
    if (!asset) continue;
    const { name } = await create(held, extensionOf(held, asset.bytes), asset.bytes, true);
    if (name === held) {
      heldAssets.value = new Map([...heldAssets.peek()].filter(([other]) => other !== held));
    } else if (isParsed.peek()) {
      const uses = fileUses(data.peek()).filter((use) => use.name === held);
      oneStep(() => uses.forEach(({ path }) => setValue(path, name)));
    }
  }
}

/** Saves under `name` if that is free; without one, under a free name like the present one. */
export async function saveAsNew(name?: string): Promise<boolean> {
  await saveAssets();
  const baseline = text.peek();
  const bytes = encodeFile(baseline, openFile.peek().bytes);
  const made = name
    ? { name, version: await writeFile(name, bytes) }
    : await create(openFile.peek().name, 'json', bytes);
  if (!made.version) return false;
  openFile.value = { ...openFile.peek(), ...made, baseline, bytes, isBound: true, isGone: false };
  toast(`Saved ${made.name}`);
  return true;
}

/** Has the user say how a file that is not Unicode reads, before a copy is made. False if they cancel. */
export async function settleEncoding(): Promise<boolean> {
  const copy = await askAboutEncoding(openFile.peek(), text.peek());
  if (copy !== undefined && copy !== text.peek()) replaceText(copy, { keepHistory: true });
  return copy !== undefined;
}

async function saveUnicodeCopy(): Promise<boolean> {
  if (!(await settleEncoding())) return false;
  if (isServed) return saveAsNew();
  const { name } = openFile.peek();
  openFile.value = { ...openFile.peek(), name: unusedName(name, 'json', [name]) };
  return saveByDownload();
}

/** False if the user cancels, or leaves a conflict unsettled, so that the work is still unsaved. */
export async function save(): Promise<boolean> {
  if (isEncodingUnknown.peek()) return saveUnicodeCopy();
  if (!isServed) return saveByDownload();
  if (!openFile.peek().isBound) return saveAsNew();
  await saveAssets();
  const [file, baseline] = [openFile.peek(), text.peek()];
  const bytes = encodeFile(baseline, file.bytes);
  const version = await writeFile(file.name, bytes, file.version);
  if (version) {
    openFile.value = { ...file, baseline, bytes, version, isGone: false };
    toast(`Saved ${file.name}`);
    return true;
  }
  const disk = await readFile(file.name);
  if (!disk) openFile.value = { ...file, version: undefined };
  else if (!(await reconcile(disk))) return false;
  return !needsSaving.peek() || save();
}

/** Saves once the earlier file operations have ended, and tells of a long wait. */
export async function saveInTurn(): Promise<void> {
  let wasWaiting = false;
  const timer = setInterval(() => {
    isSaveSlow.value = wasWaiting && !isAsking();
    wasWaiting = !isAsking();
  }, SLOW_MS);
  await inTurn(`save ${openFile.peek().name}`, save);
  clearInterval(timer);
  isSaveSlow.value = false;
}

/** As a step that can be undone. */
function adopt(disk: DiskFile, baseline: string): true {
  batch(() => {
    openFile.value = { ...openFile.peek(), ...disk, baseline, isGone: false };
    if (baseline !== text.peek()) replaceText(baseline, { keepHistory: true });
  });
  return true;
}

/** Brings the document into line with a file that has changed on disk. False if the user puts that off. */
export async function reconcile(disk: DiskFile): Promise<boolean> {
  const file = openFile.peek();
  const { text: theirs, isGuessed } = decodeFile(disk.bytes);
  if (theirs === text.peek() || !hasEdits.peek()) return adopt(disk, theirs);
  if (theirs === file.baseline) {
    // Only its encoding has changed, or it was deleted and has come back.
    openFile.value = { ...file, ...disk, isGone: false };
    return true;
  }
  const choice = await askAboutConflict(file.name, text.peek(), theirs, !isGuessed);
  if (choice === undefined) return false;
  if (choice === 'both') return saveAsNew();
  if (choice === 'theirs') {
    // Undo brings it back too, so storage that fails loses nothing.
    await setAside('your edits, before the version on disk was loaded', text.peek()).catch(() => {});
    return adopt(disk, theirs);
  }
  await setAside('from disk, before it was overwritten', theirs);
  openFile.value = { ...file, ...disk, baseline: theirs };
  return save();
}

/** Its assets go inside the file or, where they cannot, beside it. Gives the text that was downloaded. */
async function downloadEffect(): Promise<string> {
  const assets = await readUsedAssets();
  const [{ name, bytes: original }, shown] = [openFile.peek(), text.peek()];
  const whole = encodeFile(withAssetsEmbedded(shown, assets), original);
  if (isParsed.peek() && whole.length <= MAX_FILE_BYTES) download(name, whole);
  else {
    download(name, encodeFile(shown, original));
    for (const [used, bytes] of assets) download(used, bytes);
  }
  const absent = fileNames.peek().filter((used) => !assets.has(used));
  if (absent.length > 0)
    toast(`The download does not hold ${absent.join(', ')}. Keep that beside it.`, 'error');
  return shown;
}

export async function downloadCopy(): Promise<void> {
  if (!isEncodingUnknown.peek() || (await settleEncoding())) await downloadEffect();
}

export async function saveByDownload(): Promise<boolean> {
  const baseline = await downloadEffect();
  const file = openFile.peek();
  openFile.value = { ...file, baseline, bytes: encodeFile(baseline, file.bytes) };
  return true;
}
