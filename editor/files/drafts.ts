// Each page writes a draft of its own and no other, so tabs never overwrite each other. A page that takes up an
// older draft copies it, and then deletes the original.
import { effect, signal } from '@preact/signals';
import type { Session } from '../../src/cli/edit/protocol.js';
import { text } from '../document/document.js';
import { deleteDraft, type Draft, readDrafts, storeDraft } from './draft-store.js';
import { heldImages, holdImage } from './images.js';
import { hasUnsavedWork, openFile, show } from './open-file.js';

const DELAY_MS = 250;
const DAY_MS = 24 * 3600 * 1000;
/** In sessionStorage, which outlasts a reload and belongs to one tab. */
const HANDOVER = `iskra-draft ${location.pathname}`;

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
const ownId = newId();
let place = { folder: '', start: '' };

/** The browser refuses to store drafts, or has no room. */
export const isStorageBroken = signal(false);

function snapshot(): Draft {
  return {
    id: ownId,
    ...place,
    file: openFile.value,
    text: text.value,
    images: [...heldImages.value].map(([name, { bytes, cameWithEffect }]) => [
      name,
      { bytes, cameWithEffect },
    ]),
    hasUnsavedWork: hasUnsavedWork.value,
    time: Date.now(),
  };
}

async function store(): Promise<void> {
  isStorageBroken.value = await storeDraft(snapshot()).then(
    () => false,
    () => true,
  );
}

/** Keeps a version that is about to be replaced, for the Open dialog to offer. */
export function setAside(note: string, kept: string): Promise<void> {
  const file = { name: openFile.peek().name, bytes: openFile.peek().bytes, baseline: '' };
  return storeDraft({ ...snapshot(), id: newId(), file, text: kept, hasUnsavedWork: true, note });
}

/** Unsaved work in this folder that no open tab is showing. */
export async function abandonedDrafts(): Promise<Draft[]> {
  const { held = [] } = (await navigator.locks?.query().catch(() => {})) ?? {};
  const live = new Set([ownId, ...held.map(({ name }) => name)]);
  const drafts = await readDrafts().catch(() => []);
  return drafts.filter(
    (draft) => draft.hasUnsavedWork && draft.folder === place.folder && !live.has(draft.id),
  );
}

export async function takeUp({ id, file, text, images }: Draft): Promise<void> {
  const held = await Promise.all(
    images.map(async ([name, image]) => [name, await holdImage(image)] as const),
  );
  show(file, new Map(held), text);
  await store();
  if (isStorageBroken.peek()) return;
  handOver({ id: ownId });
  await deleteDraft(id);
}

/** A database may drop a write from a page that is closing, so the latest text goes here as well. */
function handOver(latest: { id: string; name?: string; text?: string }): void {
  try {
    sessionStorage.setItem(HANDOVER, JSON.stringify(latest));
  } catch {
    if (latest.text !== undefined) handOver({ id: latest.id });
  }
}

async function draftBeforeReload(): Promise<Draft | undefined> {
  const latest = JSON.parse(sessionStorage.getItem(HANDOVER) ?? '{}');
  const draft = (await readDrafts()).find(({ id }) => id === latest.id);
  return draft && draft.file.name === latest.name ? { ...draft, text: latest.text ?? draft.text } : draft;
}

/** What this tab showed before a reload, or else unsaved work that a closed one left on the same effect. */
export async function findDraft({ folder, start }: Session): Promise<Draft | undefined> {
  place = { folder, start: `${start.kind} ${start.name ?? ''}` };
  const isOfStart = ({ file, note, ...draft }: Draft) =>
    !note && (file.isBound && start.kind === 'file' ? file.name === start.name : draft.start === place.start);
  return (await draftBeforeReload().catch(() => {})) ?? (await abandonedDrafts()).find(isOfStart);
}

async function deleteStaleDrafts(): Promise<void> {
  for (const { id, hasUnsavedWork, time } of await readDrafts())
    if (!hasUnsavedWork && time < Date.now() - DAY_MS) await deleteDraft(id);
}

/** From now on the draft follows the document. */
export function keepDraft(): void {
  // Held for as long as the page lives. Without locks, another tab merely starts from a copy of this work.
  navigator.locks?.request(ownId, () => new Promise(() => {})).catch(() => {});
  handOver({ id: ownId });
  store()
    .then(deleteStaleDrafts)
    .catch(() => {});

  let timer: number | undefined;
  effect(() => {
    snapshot();
    timer ??= window.setTimeout(() => {
      timer = undefined;
      store();
    }, DELAY_MS);
  });
  addEventListener('beforeunload', (event) => {
    store();
    if (isStorageBroken.peek() && hasUnsavedWork.peek()) event.preventDefault();
  });
  document.addEventListener('visibilitychange', store);
  addEventListener('pagehide', () => handOver({ id: ownId, name: openFile.peek().name, text: text.peek() }));
}
