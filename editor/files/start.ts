import { effect } from '@preact/signals';
import type { Session } from 'iskra/tools';
import { toast } from '../ui/index.js';
import { abandonedDrafts, findDraft, keepDraft, takeUp } from './drafts.js';
import { isAllAllowed } from './network.js';
import { hasUnsavedWork, needsSaving, openFile } from './open-file.js';
import { openFromFolder, openPreset } from './open.js';
import { isServed, readSession } from './server.js';
import { inTurn } from './tasks.js';
import { watchDisk } from './watch.js';

const FIRST_PRESET = 'campfire';

async function openFirst(): Promise<void> {
  const session: Session = isServed ? await readSession() : { folder: '', start: { kind: 'none' } };
  isAllAllowed.value = session.allowNetwork ?? false;
  const draft = await findDraft(session);
  const { start } = session;
  if (draft) await takeUp(draft);
  else if (start.kind === 'file')
    await openFromFolder(start.name, { mayBeNew: true, effects: start.effects });
  else await openPreset(start.name ?? FIRST_PRESET);
  if (hasUnsavedWork.peek()) toast('Your unsaved changes are back');
  const other = (await abandonedDrafts()).find(({ note }) => !note);
  if (other) toast(`Unsaved work on ${other.file.name} is kept under Open`);
}

/** Opens the first effect, and from then on keeps a draft and follows the disk. */
export async function startFiles(): Promise<void> {
  await inTurn('open the effect', openFirst);
  if (!openFile.peek().name) await inTurn('open a preset', () => openPreset(FIRST_PRESET));
  keepDraft();
  if (isServed) watchDisk();
  effect(() => {
    document.title = `${needsSaving.value ? '• ' : ''}${openFile.value.name} – Iskra`;
  });
}
