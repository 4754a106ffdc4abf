import { batch, computed, signal } from '@preact/signals';
import { replaceText, text } from '../document/document.js';
import { opened } from '../state.js';
import type { Origin } from './import/gaps.js';
import { type HeldAssets, heldAssets, usedAssets } from './assets/assets.js';
import { isFromLink } from './assets/consent.js';
import { isServed } from './server.js';
import { decodeFile } from './text-format.js';

/** What the document's text came from, and goes back to. */
export interface OpenFile {
  readonly name: string;
  /** The text as it was opened or last saved. */
  readonly baseline: string;
  /** The file's bytes at that time, whose encoding and line ends a save keeps. */
  readonly bytes?: Uint8Array;
  /** It stands for the file of this name in the server's folder. Otherwise the name is only a proposal. */
  readonly isBound?: boolean;
  /** Of the bound file when it was last read. Absent where there was no such file. */
  readonly version?: string;
  /** The bound file has been deleted, so this is the last copy. */
  readonly isGone?: boolean;
  /** It came in a link, so it reads no file and fetches nothing unasked. */
  readonly isFromLink?: boolean;
  readonly origin?: Origin;
}

export const openFile = signal<OpenFile>({ name: '', baseline: '' });

/** The text is only a guess at what the file says, so it is never written over the file. */
export const isEncodingUnknown = computed(() => {
  const { bytes } = openFile.value;
  return !!bytes && decodeFile(bytes).isGuessed;
});

export const hasEdits = computed(() => text.value !== openFile.value.baseline);

/** Something here exists nowhere else. An untouched preset or import can be had again. */
export const hasUnsavedWork = computed(() => {
  const { isGone = false, version } = openFile.value;
  return (
    hasEdits.value || isGone || (!!version && usedAssets.value.some((name) => heldAssets.value.has(name)))
  );
});

export const needsSaving = computed(() => hasUnsavedWork.value || (isServed && !openFile.value.version));

/** Makes another effect the document. */
export function show(file: OpenFile, assets: HeldAssets = new Map(), shownText = file.baseline): void {
  batch(() => {
    openFile.value = file;
    isFromLink.value = !!file.isFromLink;
    heldAssets.value = assets;
    replaceText(shownText);
    opened.value++;
  });
}
