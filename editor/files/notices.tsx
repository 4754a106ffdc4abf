import { TriangleAlert } from 'lucide-preact';
import { Button } from '../ui/index.js';
import { isStorageBroken } from './drafts.js';
import { hasUnsavedWork, openFile } from './open-file.js';
import { downloadEffect, save } from './save.js';
import { isUnreachable } from './server.js';
import { inTurn } from './tasks.js';
import './notices.css';

function troubleNow(): { message: string; action?: string; onAction?: () => void } | undefined {
  const { name, isGone } = openFile.value;
  if (isUnreachable.value) {
    const message =
      'The server has stopped, so nothing can be saved. Run "iskra edit" again, or download your work.';
    return { message, action: 'Download', onAction: downloadEffect };
  }
  if (isGone) {
    const onAction = () => inTurn(`save ${name}`, save);
    return { message: `${name} was deleted or moved on disk.`, action: 'Write it again', onAction };
  }
  if (isStorageBroken.value && hasUnsavedWork.value)
    return { message: 'This browser stores no drafts, so a reload would lose unsaved changes.' };
}

/** Trouble that lasts, shown for as long as it does. */
export function Notice() {
  const trouble = troubleNow();
  if (!trouble) return null;
  return (
    <div class="file-notice" role="alert">
      <TriangleAlert size={15} aria-hidden />
      <span>{trouble.message}</span>
      {trouble.action && <Button onClick={trouble.onAction}>{trouble.action}</Button>}
    </div>
  );
}
