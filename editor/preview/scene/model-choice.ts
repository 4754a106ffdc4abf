// The user's model. Its files are kept in the browser, so that it outlasts a reload.
import { createStore, del, get, set, type UseStore } from 'idb-keyval';
import { messageOf } from 'iskra/tools';
import { toast } from '../../ui/index.js';
import { loadScene } from './load.js';
import type { Model } from './model.js';
import { model } from './settings.js';

const KEY = 'model';

let store: UseStore | undefined;
/** Counts the choices, so that a slow one does not replace a later one. */
let choices = 0;

/** Being async, it turns a browser's refusal to open the store into a rejection. */
const withStore = async <T>(use: (store: UseStore) => Promise<T>): Promise<T> =>
  use((store ??= createStore('iskra-stage', 'files')));

function replaceModel(next: Model | undefined): void {
  model.peek()?.dispose();
  model.value = next;
}

/** Says whether the model now stands on the stage. */
async function show(files: readonly File[], choice: number): Promise<boolean> {
  try {
    const read = await (await loadScene()).Model.read(files, model.peek());
    if (choice === choices) replaceModel(read);
    return choice === choices;
  } catch (error) {
    toast(messageOf(error), 'error');
    return false;
  }
}

export async function chooseModel(files: readonly File[]): Promise<void> {
  if (!(await show(files, ++choices))) return;
  const { name, missing, files: all } = model.peek()!;
  if (missing.length > 0)
    toast(`${name} is shown without ${missing.join(', ')}. Add that from the Scenery menu.`, 'warning');
  await withStore((store) => set(KEY, all, store)).catch(() =>
    toast('The browser cannot store the model, so it is shown only until the page is closed.', 'warning'),
  );
}

export function removeModel(): void {
  choices++;
  replaceModel(undefined);
  // Where there is no storage, there is nothing to delete.
  withStore((store) => del(KEY, store)).catch(() => {});
}

/** Brings back the model of an earlier page. Only the first call does anything. */
export async function restoreModel(): Promise<void> {
  if (choices > 0) return;
  const choice = ++choices;
  const files = await withStore((store) => get<File[]>(KEY, store)).catch(() => undefined);
  if (files) await show(files, choice);
}
