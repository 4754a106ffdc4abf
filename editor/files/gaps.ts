// The images that an import did not find. Sizes and frames follow from an image, so one that comes later is not
// just set as a texture: the file is imported again with it, and what that changes is changed in the document.
import { folded, readableJson } from 'iskra/tools';
import { data, isParsed, oneStep, replaceText, setValue, text } from '../document/document.js';
import * as edit from '../document/edits.js';
import { readData } from '../document/tree.js';
import { opened } from '../state.js';
import type { Fillers, Foreign, Imported } from './foreign.js';
import { heldImages, holdImage, imageUses, isSame } from './images.js';
import { changesBetween } from './merge.js';
import { baseName, imageExtension, stemOf, unusedName } from './names.js';

export interface Origin {
  readonly foreign: Foreign;
  readonly effects?: readonly string[];
  readonly fillers: Fillers;
  readonly gaps: readonly string[];
  /** As it was last imported. */
  readonly text: string;
}

let last: { origin: Origin; opening: number } | undefined;

export const textOfImport = ({ effect }: Imported): string => `${readableJson(effect)}\n`;

export function noteOrigin(origin: Origin): void {
  last = { origin, opening: opened.peek() };
}

/** Of the open effect, if it was imported. */
export const presentOrigin = (): Origin | undefined =>
  last?.opening === opened.peek() ? last.origin : undefined;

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
  const held = new Map(heldImages.peek());
  let renamed = textOfImport(imported);
  for (const [name, bytes] of Object.entries(imported.files)) {
    if (isSame(bytes, held.get(name)?.bytes)) continue;
    const own = held.has(name) ? unusedName(name, imageExtension(bytes), held.keys()) : name;
    held.set(own, await holdImage({ bytes }));
    for (const use of imageUses(imported.effect))
      if (use.name === name && own !== name) renamed = edit.setValue(renamed, use.path, own);
  }
  heldImages.value = held;
  return renamed;
}

/** As one step that can be undone. False if no emitter took an image, since the user has given it another. */
export async function fillGaps(origin: Origin, more: Fillers): Promise<boolean> {
  if (!isParsed.peek()) throw new Error('mend the mistake in the text first');
  const fillers = { ...origin.fillers, ...more };
  const imported = await origin.foreign.import(origin.effects, fillers);
  if (!imported)
    throw new Error(`${origin.foreign.name} is gone, and has to be imported again with the image`);
  const after = await holdFiles(imported);
  const mine = text.peek();
  if (mine === origin.text) replaceText(after, { keepHistory: true });
  else {
    const changes = changesBetween(readData(origin.text), readData(after), data.peek());
    oneStep(() => changes.forEach(([path, value]) => setValue(path, value)));
  }
  noteOrigin({ ...origin, fillers, text: after });
  return JSON.stringify(imageUses(data.peek())) !== JSON.stringify(imageUses(readData(mine)));
}
