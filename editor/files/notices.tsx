import { TriangleAlert } from 'lucide-preact';
import { Button } from '../ui/index.js';
import { draftFailure } from './drafts/drafts.js';
import { allow, allowFiles } from './assets/consent.js';
import { hasUnsavedWork, isEncodingUnknown, openFile } from './open-file.js';
import { filesToAllow, originsToAllow } from './assets/read.js';
import { downloadCopy, isSaveSlow, saveInTurn } from './save/save.js';
import { isServed, isUnreachable } from './server.js';
import './notices.css';

interface Trouble {
  message: string;
  action?: string;
  onAction?(): void;
}

/** No more are allowed at one press than can be read. */
const MOST_ORIGINS = 4;
const LONGEST_NAME = 80;

function troubleWithSaving(): Trouble | undefined {
  const { name, isGone } = openFile.value;
  if (isUnreachable.value) {
    const message =
      'The server has stopped, so nothing can be saved. Download your work, or run "iskra edit" again.';
    return { message, action: 'Download', onAction: downloadCopy };
  }
  if (isSaveSlow.value) return { message: `Still saving ${name}: the server is slow to answer.` };
  if (isGone)
    return {
      message: `${name} was deleted or moved on disk.`,
      action: 'Write it again',
      onAction: saveInTurn,
    };
  if (draftFailure.value && hasUnsavedWork.value)
    return {
      message: `No draft can be kept, so closing this tab may lose your changes: ${draftFailure.value}`,
    };
  if (isEncodingUnknown.value) {
    const message = `${name} is not UTF-8, so some letters may be wrong, and Save will not change it.`;
    return { message, action: 'Save a copy…', onAction: saveInTurn };
  }
}

function questionOfNetwork(): Trouble | undefined {
  const origins = originsToAllow.value.slice(0, MOST_ORIGINS);
  if (origins.length === 0) return undefined;
  const message = `This effect has a texture on the network. Let the editor fetch from ${origins.join(', ')}? Whoever runs that server can then see that you opened it.`;
  return { message, action: 'Allow', onAction: () => allow(origins) };
}

function questionOfFiles(): Trouble | undefined {
  const [first, ...others] = filesToAllow.value;
  if (first === undefined) return undefined;
  const files = `${first.slice(0, LONGEST_NAME)}${others.length > 0 ? ` and ${others.length} more` : ''}`;
  const message = `This effect came in a link, and needs ${files}. Drop that here, or let the effect read files ${isServed ? 'of your project' : 'beside this page'}.`;
  return { message, action: 'Allow files', onAction: allowFiles };
}

/** Trouble that lasts, shown for as long as it does. */
export function Notices() {
  const troubles = [troubleWithSaving(), questionOfNetwork(), questionOfFiles()].filter(
    (trouble) => !!trouble,
  );
  return (
    <div class="file-notices">
      {troubles.map(({ message, action, onAction }) => (
        <div key={action} class="file-notice" role="alert">
          <TriangleAlert size={15} aria-hidden />
          <span>{message}</span>
          {action && <Button onClick={onAction}>{action}</Button>}
        </div>
      ))}
    </div>
  );
}
