import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';

export interface Shortcut {
  /** Such as `Mod+S`, `Mod+Shift+Z`, `Space` or `ArrowLeft`. `Mod` is Ctrl, or ⌘ on a Mac. */
  keys: string;
  label: string;
  /** Its heading in the list of shortcuts. */
  group: string;
  /** Left out for a key that is only listed, since a control handles it itself. */
  run?: () => void;
}

export const shortcuts = signal<readonly Shortcut[]>([]);

/** Binds a key and lists it in the shortcuts dialog, until the returned function is called. */
export function addShortcut(shortcut: Shortcut): () => void {
  shortcuts.value = [...shortcuts.peek(), shortcut];
  return () => (shortcuts.value = shortcuts.peek().filter((other) => other !== shortcut));
}

export function useShortcut(shortcut: Shortcut): void {
  const latest = useRef(shortcut);
  latest.current = shortcut;
  useLayoutEffect(
    () => addShortcut({ ...shortcut, run: shortcut.run && (() => latest.current.run?.()) }),
    [shortcut.keys],
  );
}

const TAKES_TEXT =
  'input:not([type=range], [type=radio], [type=checkbox], [type=color]), textarea, select, [contenteditable]';
const TAKES_SPACE = 'button:not([aria-current=true]), summary, input:not([type=range])';
const TAKES_ARROWS = 'input, [role=slider], [role=separator]';
/** A form's field enters what was typed, so that the document can undo it. Any other keeps its own history. */
const TAKES_UNDO = ':is(input:not([type]), input[type=text], input[type=search], textarea):not(.forms *)';
const SIGNS: Record<string, string | undefined> = { Comma: ',', Period: '.' };

/** A click leaves the focus on a button, but Space is then not meant for it. */
let isFocusByKeyboard = true;

/** The key as a `Shortcut` names it, whatever the layout and Caps Lock. */
export function keyNameOf(event: KeyboardEvent): string {
  const isModified = event.ctrlKey || event.metaKey;
  // With a layout such as the Russian one, Ctrl+Z is still the key where Z would be.
  const letter = event.key > '~' && (/^Key(.)$/.exec(event.code)?.[1] ?? SIGNS[event.code]);
  const key =
    event.key === ' ' ? 'Space' : letter || event.key.replace(/^[a-z]$/, (small) => small.toUpperCase());
  // Shift is part of typing a sign such as "?", not a modifier of it.
  const isShifted = event.shiftKey && /^[a-z]/i.test(key);
  return [isModified && 'Mod', event.altKey && 'Alt', isShifted && 'Shift', key].filter(Boolean).join('+');
}

function belongsToControl(name: string, control: Element): boolean {
  if (/^Mod\+(Shift\+)?[ZY]$/.test(name)) return control.matches(TAKES_UNDO);
  if (/^(Mod\+|(Shift\+)?F\d)/.test(name)) return false;
  if (control.closest(TAKES_TEXT)) return true;
  if (name === 'Space' && control.matches('[type=radio]')) return !control.matches(':checked');
  if (/Space|Enter/.test(name)) return isFocusByKeyboard && control.matches(TAKES_SPACE);
  return /Arrow|Home|End|Page/.test(name) && control.matches(TAKES_ARROWS);
}

function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || document.querySelector('dialog:modal')) return;
  const name = keyNameOf(event);
  const shortcut = shortcuts.peek().find(({ keys, run }) => run && keys.toLowerCase() === name.toLowerCase());
  if (!shortcut || belongsToControl(name, event.target as Element)) return;
  event.preventDefault();
  shortcut.run!();
}

export function listenForShortcuts(): void {
  addEventListener('keydown', runShortcut);
  addEventListener(
    'focusin',
    ({ target }) => (isFocusByKeyboard = (target as Element).matches(':focus-visible')),
  );
}
