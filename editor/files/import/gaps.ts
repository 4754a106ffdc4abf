// The images that an import did not find. Sizes and frames follow from an image, so one that comes later is not
// just set as a texture: the file is imported again with it, and what that changes is changed in the document.
import { folded, readableJson } from 'iskra/tools';
import { data, isParsed, oneStep, replaceText, setValue, text } from '../../document/document.js';
import * as edit from '../../document/edits.js';
import { isEqual, readData } from '../../document/tree.js';
import { type Fillers, foreignOf, type ForeignSource, type Imported, type StoredFiles } from './foreign.js';
import { extensionOf, heldAssets, holdAsset, fileUses, isSameBytes } from '../assets/assets.js';
import { changesBetween } from './merge.js';
import { baseName, stemOf, unusedName } from '../names.js';
import { openFile } from '../open-file.js';

/** An import that lacked images. It is plain data, so that a draft keeps it. */
export interface Origin {
  readonly source: ForeignSource;
  readonly effects?: readonly string[];
  /** The images that it has been given since, by their gaps. */
  readonly fillers: StoredFiles;
  readonly gaps: readonly string[];
  /** As it was last imported. */
  readonly text: string;
}

export const textOfImport = ({ effect }: Imported): string => `${readableJson(effect)}\n`;

export const storedFiles = (files: Fillers): StoredFiles =>
  Object.entries(files).map(([name, bytes]) => [name, { bytes }]);

/**
 * The image for each gap: that of its name, in any letter case or format. With `mayGuess`, a lone
 * image fills a lone gap whatever it is called.
 */
export function matchGaps(
  gaps: readonly string[],
  paths: readonly string[],
  mayGuess: boolean,
): Map<string, string> {
  const like = (gap: string, spell: (name: string) => string) =>
    paths.find((path) => folded(spell(baseName(path))) === folded(spell(gap)));
  const matches = new Map<string, string>();
  for (const gap of gaps) {
    const path = like(gap, String) ?? like(gap, stemOf);
    if (path) matches.set(gap, path);
  }
  if (matches.size === 0 && gaps.length === 1 && paths.length === 1 && mayGuess)
    matches.set(gaps[0], paths[0]);
  return matches;
}

/** Holds the import's files, and gives its text. An earlier image keeps its name, since Undo may bring it back. */
async function holdFiles(imported: Imported): Promise<string> {
  const held = new Map(heldAssets.peek());
  let renamed = textOfImport(imported);
  for (const [name, bytes] of Object.entries(imported.files)) {
    if (isSameBytes(bytes, held.get(name)?.bytes)) continue;
    const own = held.has(name) ? unusedName(name, extensionOf(name, bytes), held.keys()) : name;
    held.set(own, await holdAsset(name, bytes));
    for (const use of fileUses(imported.effect))
      if (use.name === name && own !== name) renamed = edit.setValue(renamed, use.path, own);
  }
  heldAssets.value = held;
  return renamed;
}

/** As one step that can be undone. False if no emitter took an image, since the user has given it another. */
export async function fillGaps(origin: Origin, more: Fillers): Promise<boolean> {
  if (!isParsed.peek()) throw new Error('fix the syntax error in the text first');
  const fillers = { ...Object.fromEntries(origin.fillers.map(([gap, { bytes }]) => [gap, bytes])), ...more };
  const foreign = foreignOf(origin.source);
  const imported = await foreign.import(origin.effects, fillers);
  if (!imported) throw new Error(`${foreign.name} is gone, and has to be imported again with the image`);
  const after = await holdFiles(imported);
  const mine = text.peek();
  if (mine === origin.text) replaceText(after, { keepHistory: true });
  else {
    const changes = changesBetween(readData(origin.text), readData(after), data.peek());
    oneStep(() => changes.forEach(([path, value]) => setValue(path, value)));
  }
  openFile.value = { ...openFile.peek(), origin: { ...origin, fillers: storedFiles(fillers), text: after } };
  return !isEqual(fileUses(data.peek()), fileUses(readData(mine)));
}
