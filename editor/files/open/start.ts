import { effect } from '@preact/signals';
import type { Session } from 'iskra/tools';
import { toast } from '../../ui/index.js';
import { abandonedDrafts, findDraft, keepDraft, takeUp } from '../drafts/drafts.js';
import { isAllAllowed } from '../assets/consent.js';
import { hasUnsavedWork, needsSaving, openFile } from '../open-file.js';
import { openLink, takeLink } from '../link/open-link.js';
import { openFromFolder, openPreset } from './open.js';
import { isServed, readSession } from '../server.js';
import { inTurn } from '../tasks.js';
import { watchDisk } from '../save/watch.js';

const FIRST_PRESET = 'campfire';

async function openStart({ start }: Session): Promise<unknown> {
  if (start.kind !== 'file') return openPreset(start.name ?? FIRST_PRESET);
  return openFromFolder(start.name, { mayBeNew: true, effects: start.effects });
}

async function openFirst(link: URLSearchParams | undefined): Promise<void> {
  const session: Session = isServed ? await readSession() : { folder: '', start: { kind: 'none' } };
  isAllAllowed.value = session.allowNetwork ?? false;
  // Other tabs' work stays under Open, where the link cannot take its place.
  const draft = await findDraft(session, !link);
  if (draft) await takeUp(draft);
  else if (!link) await openStart(session);
  if (hasUnsavedWork.peek()) toast('Your unsaved changes are back');
  const other = (await abandonedDrafts()).find(({ note }) => !note);
  if (other) toast(`Unsaved work on ${other.file.name} is kept under Open`);
}

/** Opens the first effect, and from then on keeps a draft and follows the disk and the address. */
export async function startFiles(): Promise<void> {
  const link = takeLink();
  addEventListener('hashchange', () => {
    const next = takeLink();
    if (next) openLink(next);
  });
  await inTurn('open the effect', () => openFirst(link));
  if (link) await openLink(link);
  if (!openFile.peek().name) await inTurn('open a preset', () => openPreset(FIRST_PRESET));
  keepDraft();
  if (isServed) watchDisk();
  effect(() => {
    document.title = `${needsSaving.value ? '• ' : ''}${openFile.value.name} – Iskra`;
  });
}
