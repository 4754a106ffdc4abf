import { enterTypedValue } from '../../forms/controls/focus.js';
import { presetText } from '../../gallery/presets.js';
import { askForEffects } from '../import/effect-choice.js';
import { type Fillers, type Foreign, foreignInFolder } from '../import/foreign.js';
import { storedFiles, textOfImport } from '../import/gaps.js';
import { type HeldAssets, holdAsset } from '../assets/assets.js';
import { showLossReport } from '../import/loss-report.js';
import { unusedName } from '../names.js';
import { hasUnsavedWork, type OpenFile, openFile, show } from '../open-file.js';
import { save } from '../save/save.js';
import { isServed, isUnreachable, listFolder, readFile, UnreachableError } from '../server.js';
import { STARTERS } from './starters.js';
import { inTurn } from '../tasks.js';
import { decodeFile } from '../text-format.js';
import { askAboutUnsavedWork } from './unsaved-dialog.js';

/** Asks first where there is unsaved work. */
export async function mayLeave(): Promise<boolean> {
  enterTypedValue();
  if (!hasUnsavedWork.peek()) return true;
  const choice = await askAboutUnsavedWork(openFile.peek().name);
  // The user may have gone on editing during a slow save.
  return choice === 'discard' || (choice === 'save' && (await save()) && mayLeave());
}

/** Opens an effect that is not in the server's folder, and says whether the user let it. */
export async function openNew(file: OpenFile, assets?: HeldAssets): Promise<boolean> {
  // Nothing is awaited after the question, or an edit made meanwhile would be lost.
  const taken = isUnreachable.peek() ? [] : await listFolder();
  if (!(await mayLeave())) return false;
  const { name, isBound, version, isGone } = openFile.peek();
  // After "iskra edit new.json", whatever is chosen is the start of that file.
  if (isBound && !version && !isGone) file = { ...file, name, isBound };
  // The question may just have saved the present effect as a new file.
  else if (isServed)
    file = { ...file, name: unusedName(file.name, 'json', version ? [...taken, name] : taken) };
  show(file, assets);
  return true;
}

export const openStarter = (kind: keyof typeof STARTERS) =>
  openNew({ name: 'effect.json', baseline: STARTERS[kind] });

export const openPreset = (name: string) => openNew({ name: `${name}.json`, baseline: presetText(name) });

/** Finds images for the gaps of an import among the files that came with it. */
export type GapFiller = (gaps: readonly string[]) => Promise<Fillers>;

/** The original is only read: the result is a new effect. False if the file is no other engine's. */
export async function openImport(
  foreign: Foreign,
  effects?: readonly string[],
  fill?: GapFiller,
): Promise<boolean> {
  const openPicked = (picked: readonly string[] | void) =>
    picked && inTurn(`open ${foreign.name}`, () => openImport(foreign, picked, fill));
  let imported;
  try {
    imported = await foreign.import(effects);
  } catch (error) {
    const names = effects || error instanceof UnreachableError ? [] : await foreign.list().catch(() => []);
    if (names.length < 2) throw error;
    // Advice about flags is for the command line.
    askForEffects(names, (error as Error).message.replace(/; [^;]*--effect.*/, '')).then(openPicked);
    return true;
  }
  if (!imported) return false;
  const fillers = (await fill?.(imported.gaps)) ?? {};
  if (Object.keys(fillers).length > 0) imported = (await foreign.import(effects, fillers)) ?? imported;
  const assets = await Promise.all(
    Object.entries(imported.files).map(
      async ([name, bytes]) => [name, await holdAsset(name, bytes)] as const,
    ),
  );
  const name = unusedName(foreign.name, 'json', [foreign.name]);
  const baseline = textOfImport(imported);
  const origin = {
    source: foreign.source(),
    effects,
    fillers: storedFiles(fillers),
    gaps: imported.gaps,
    text: baseline,
  };
  const file = { name, baseline, origin: origin.gaps.length > 0 ? origin : undefined };
  if (!(await openNew(file, new Map(assets)))) return true;
  const gaps = imported.gaps.filter((gap) => !Object.hasOwn(fillers, gap));
  showLossReport(foreign.name, { ...imported, gaps }, effects).then(openPicked);
  return true;
}

/** With `mayBeNew`, a file that does not exist opens as a small effect, which the first save writes. */
export async function openFromFolder(
  name: string,
  { mayBeNew, effects }: { mayBeNew?: boolean; effects?: readonly string[] } = {},
): Promise<void> {
  if (await openImport(foreignInFolder(name), effects)) return;
  const disk = await readFile(name);
  if (!disk && !mayBeNew) throw new Error('there is no such file');
  const baseline = disk ? decodeFile(disk.bytes).text : STARTERS.particles;
  if (!(await mayLeave())) return;
  // Asking may just have saved this very file.
  const { name: present, isBound } = openFile.peek();
  if (isBound && present === name && !hasUnsavedWork.peek()) return;
  show({ name, baseline, ...disk, isBound: true });
}
