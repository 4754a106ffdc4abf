// The file's text is the single source of truth. Forms change it by small edits, and read what it parses to.
import { batch, computed, signal } from '@preact/signals';
import { within } from './draw-paths.js';
import * as edit from './edits.js';
import { History } from './history.js';
import { type Path, readData } from './tree.js';

export type { Path };

const history = new History();
const lastParsed = signal<{ text: string; data: unknown } | undefined>(undefined);
let gesture: { holders: number } | undefined;

export const { text, canUndo, canRedo } = history;

/** Of the last text that parsed. It may break the schema. */
export const data = computed(() => lastParsed.value?.data);
export const isParsed = computed(() => lastParsed.value?.text === text.value);

/** Counts the undos and redos. */
export const travels = signal(0);

function change(action: () => void): void {
  batch(() => {
    action();
    if (isParsed.peek()) return;
    const data = readData(text.peek());
    if (data !== undefined) lastParsed.value = { text: text.peek(), data };
  });
}

/** A text with a syntax mistake has no structure to edit; the forms are disabled meanwhile. */
function apply(edited: (text: string) => string): void {
  if (isParsed.peek()) change(() => history.change(edited(text.peek()), gesture));
}

export const valueAt = (path: Path): unknown => within(data.value, path);

/** `undefined` removes the value. Missing parents are made. */
export function setValue(path: Path, value: unknown): void {
  apply((text) => edit.setValue(text, path, value));
}

export function insertItem(list: Path, index: number, value: unknown): void {
  apply((text) => edit.insertItem(text, list, index, value));
}

/** The last entry takes its list or its dictionary with it, unless a comment is left in there. */
export function removeEntry(path: Path): void {
  apply((text) => edit.removeEntry(text, path));
}

/** Makes an object, which may be missing, the only item of a list. */
export function wrapInList(path: Path): void {
  apply((text) => edit.wrapInList(text, path));
}

/** Puts a copy, with its comments, after the item. */
export function duplicateItem(list: Path, index: number): void {
  apply((text) => edit.duplicateItem(text, list, index));
}

/** Moves an item, with its comments, so that it ends up at index `to`. */
export function moveItem(list: Path, from: number, to: number): void {
  apply((text) => edit.moveItem(text, list, from, to));
}

export function renameKey(path: Path, name: string): void {
  apply((text) => edit.renameKey(text, path, name));
}

/** All edits until the returned function is called are one undo step. */
export function beginGesture(): () => void {
  const held = (gesture ??= { holders: 0 });
  held.holders++;
  let hasEnded = false;
  return () => {
    if (!hasEnded && --held.holders === 0) gesture = undefined;
    hasEnded = true;
  };
}

/** Several edits as one undo step, which the panes see at once. */
export function oneStep(edits: () => void): void {
  const end = beginGesture();
  try {
    batch(edits);
  } finally {
    end();
  }
}

/** Starts afresh with another text or, with `keepHistory`, makes it a step that can be undone. */
export function replaceText(next: string, { keepHistory = false } = {}): void {
  change(() => {
    if (keepHistory) return history.change(next, gesture);
    history.reset(next);
    lastParsed.value = undefined;
  });
}

/** What the text pane typed. Changes in a row with the same `run` are one undo step. */
export function typeText(next: string, run: object): void {
  change(() => history.change(next, run));
}

function travel(step: () => void): void {
  change(() => {
    step();
    travels.value++;
  });
}

export const undo = (): void => travel(() => history.undo());
export const redo = (): void => travel(() => history.redo());
