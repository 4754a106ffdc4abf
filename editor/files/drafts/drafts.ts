// Each page writes a draft of its own and no other, so tabs never overwrite each other. A page that takes up an
// older draft copies it, and then deletes the original. A draft goes to the browser and, if there is one, to the
// server; of two copies the later counts.
import { computed, signal } from '@preact/signals';
import type { DraftRecord, Session } from 'iskra/tools';
import { text } from '../../document/document.js';
import { enterTypedValue } from '../../forms/controls/focus.js';
import { paramValues } from '../../state.js';
import { toast } from '../../ui/index.js';
import * as browser from './in-browser.js';
import type { Draft } from './draft.js';
import { heldAssets, holdAsset } from '../assets/assets.js';
import { hasUnsavedWork, openFile, show } from '../open-file.js';
import * as server from './on-server.js';
import { isServed, UnreachableError, isUnreachable } from '../server.js';

/** The least time between two writes of the draft. */
const PAUSE_MS = 150;
/** Of the files that a dropped import has read. */
const MOST_SOURCE_BYTES = 8 * 2 ** 20;
const DAY_MS = 24 * 3600 * 1000;
/** In sessionStorage, which outlasts a reload and belongs to one tab. */
const HANDOVER = `iskra-draft ${location.pathname}`;

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
const ownId = newId();
/** A tab of an earlier server has another token in its path. It can no longer save, so its draft counts as left. */
const lockOf = (id: string) => (isServed ? `${location.pathname.split('/')[1]} ${id}` : id);
const place = signal({ folder: '', start: '' });

/** Why the draft cannot be kept where the next page would find it. */
export const draftFailure = signal<string | undefined>(undefined);

const images = computed(() => [...heldAssets.value].map(([name, { bytes }]) => [name, { bytes }] as const));

/** A large source is left out, or it would make the draft too large to keep. */
const file = computed(() => {
  const { origin, ...rest } = openFile.value;
  const size = origin?.source.dropped?.files.reduce((sum, [, { bytes }]) => sum + bytes.length, 0) ?? 0;
  return size > MOST_SOURCE_BYTES ? rest : openFile.value;
});

let lastChange = 0;
const ownDraft = computed<Draft>(() => ({
  id: ownId,
  ...place.value,
  file: file.value,
  text: text.value,
  sliders: paramValues.value,
  images: images.value,
  hasUnsavedWork: hasUnsavedWork.value,
  time: (lastChange = Math.max(Date.now(), lastChange + 1)),
}));

const upload = new server.DraftUpload(() => ownDraft.peek());

/** Never empty, though a browser's error may have no message. */
function reasonOf(error: Error | null): string {
  if (error?.name === 'QuotaExceededError') return "the browser's storage is full";
  return error?.message || 'the browser refuses to store it';
}

const failureOf = (write: Promise<void>): Promise<string | undefined> =>
  write.then(() => undefined, reasonOf);

/** Says whether the browser now has the draft. */
async function storeInBrowser(): Promise<boolean> {
  const failure = await failureOf(browser.updateDraft(ownDraft.peek()));
  if (!isServed) draftFailure.value = failure;
  return !failure;
}

async function storeOnServer(): Promise<boolean> {
  draftFailure.value = await failureOf(upload.send());
  return !draftFailure.peek();
}

/** Keeps a version that is about to be replaced, for the Open dialog to offer. */
export async function setAside(note: string, kept: string): Promise<void> {
  const { name, bytes, isFromLink } = openFile.peek();
  const file = { name, bytes, isFromLink, baseline: '' };
  const draft = {
    ...ownDraft.peek(),
    id: newId(),
    time: Date.now(),
    file,
    text: kept,
    hasUnsavedWork: true,
    note,
  };
  if (!isServed || (await failureOf(server.storeDraft(draft)))) await browser.storeDraft(draft);
}

export async function deleteDraft(draft: Draft): Promise<void> {
  if (isServed) await server.deleteDraft(draft);
  // A browser that stores nothing has no copy to delete.
  await browser.deleteDraft(draft.id).catch(() => {});
}

const isDraft = (record: DraftRecord): record is Draft => record.text !== undefined;

/** Every copy of every draft, the oldest first. Of two that are as old, the server's comes last. */
async function readCopies(): Promise<DraftRecord[]> {
  const report = (error: Error) => {
    if (!(error instanceof UnreachableError))
      toast(`Cannot look for unsaved work: ${error.message}`, 'error');
    return [];
  };
  const copies = await Promise.all([
    browser.readDrafts().catch(() => []),
    isServed ? server.readDrafts().catch(report) : [],
  ]);
  return copies.flat().sort((a, b) => a.time - b.time);
}

/** Those of the open tabs. */
async function liveLocks(): Promise<Set<string | undefined>> {
  const { held = [] } = (await navigator.locks?.query().catch(() => {})) ?? {};
  return new Set([lockOf(ownId), ...held.map(({ name }) => name)]);
}

/** Unsaved work in this folder that no open tab is showing, the newest first. */
export async function abandonedDrafts(): Promise<Draft[]> {
  const live = await liveLocks();
  const latest = new Map((await readCopies()).map((copy) => [copy.id, copy]));
  return [...latest.values()]
    .filter(isDraft)
    .filter(
      (draft) => draft.hasUnsavedWork && draft.folder === place.peek().folder && !live.has(lockOf(draft.id)),
    )
    .sort((a, b) => b.time - a.time);
}

export async function takeUp(draft: Draft): Promise<void> {
  // An image that this browser cannot decode must not keep the rest of the work from opening.
  const held = await Promise.all(
    draft.images.map(
      async ([name, { bytes }]) => [name, await holdAsset(name, bytes).catch(() => ({ bytes }))] as const,
    ),
  );
  show(draft.file, new Map(held), draft.text);
  paramValues.value = draft.sliders ?? {};
  const [isInBrowser, isOnServer] = await Promise.all([storeInBrowser(), isServed && storeOnServer()]);
  if (isInBrowser || isOnServer) handOver({ id: ownId });
  if (isInBrowser) await browser.deleteDraft(draft.id);
  if (isOnServer && (draft.hasUnsavedWork || hasUnsavedWork.peek())) await server.deleteDraft(draft);
}

/** A database may drop a write from a page that is closing, so the latest edit goes here as well. */
function handOver(latest: { id: string; name?: string } & Partial<Pick<Draft, 'text' | 'sliders'>>): void {
  try {
    sessionStorage.setItem(HANDOVER, JSON.stringify(latest));
  } catch {
    if (latest.text !== undefined) handOver({ id: latest.id });
  }
}

async function draftBeforeReload(): Promise<Draft | undefined> {
  const latest = JSON.parse(sessionStorage.getItem(HANDOVER) ?? '{}');
  if (!latest.id) return undefined;
  const draft = (await readCopies()).filter(isDraft).findLast(({ id }) => id === latest.id);
  // A duplicated tab inherits the handover of one that is still open, whose draft must stay.
  const isDuplicate = latest.name === undefined && (await liveLocks()).has(lockOf(latest.id));
  // It is as of now, so deleting it also cancels a copy that is still on its way to the server.
  return (
    draft && {
      ...draft,
      id: isDuplicate ? newId() : draft.id,
      time: Date.now(),
      ...(draft.file.name === latest.name && { text: latest.text, sliders: latest.sliders }),
    }
  );
}

/** What this tab showed before a reload, or else, with `mayAdopt`, unsaved work that a closed one left on the same effect. */
export async function findDraft({ folder, start }: Session, mayAdopt: boolean): Promise<Draft | undefined> {
  place.value = { folder, start: `${start.kind} ${start.name ?? ''}` };
  const isOfStart = ({ file, note, ...draft }: Draft) =>
    !note &&
    (file.isBound && start.kind === 'file' ? file.name === start.name : draft.start === place.peek().start);
  const own = await draftBeforeReload().catch(() => undefined);
  return own ?? (mayAdopt ? (await abandonedDrafts()).find(isOfStart) : undefined);
}

async function deleteStaleDrafts(): Promise<void> {
  for (const { id, hasUnsavedWork, time } of await browser.readDrafts())
    if (!hasUnsavedWork && time < Date.now() - DAY_MS) await browser.deleteDraft(id);
}

function wouldLoseWork(): boolean {
  if (!hasUnsavedWork.peek() || (isServed && upload.isUpToDate)) return false;
  return draftFailure.peek() !== undefined || (isServed && (isUnreachable.peek() || !upload.fitsOnClose));
}

/** Stores each change at once, but those that follow in a rush together. */
function storeChanges(store: () => Promise<unknown>): void {
  let [isBusy, isBehind] = [false, false];
  const catchUp = async () => {
    for (isBusy = true; isBehind;) {
      isBehind = false;
      await Promise.all([store(), new Promise((resolve) => setTimeout(resolve, PAUSE_MS))]);
    }
    isBusy = false;
  };
  ownDraft.subscribe(() => {
    isBehind = true;
    if (!isBusy) catchUp();
  });
}

/** Whole, because a closing page cannot wait to learn whether its files are still stored. */
function storeOnClose(): void {
  browser.storeDraft(ownDraft.peek()).catch(() => {});
  if (isServed) upload.sendOnClose();
}

/** From now on the draft follows the document. */
export function keepDraft(): void {
  // Held for as long as the page lives. Without locks, another tab merely starts from a copy of this work.
  navigator.locks?.request(lockOf(ownId), () => new Promise(() => {})).catch(() => {});
  handOver({ id: ownId });
  // Apart, so that a server which hangs does not hold up the browser's copy.
  storeChanges(storeInBrowser);
  if (isServed) storeChanges(storeOnServer);
  deleteStaleDrafts().catch(() => {});
  addEventListener('beforeunload', (event) => {
    enterTypedValue();
    storeOnClose();
    if (wouldLoseWork()) event.preventDefault();
  });
  document.addEventListener('visibilitychange', () => document.hidden && storeOnClose());
  addEventListener('pagehide', () =>
    handOver({ id: ownId, name: openFile.peek().name, text: text.peek(), sliders: paramValues.peek() }),
  );
}
