import { Import } from 'lucide-preact';
import { Dialog } from '../../ui/index.js';
import { ask } from '../ask.js';
import { FileList } from '../dialog-parts.js';

export const askForFile = (paths: readonly string[]) =>
  ask<string | undefined>((answer) => (
    <Dialog title="Which file?" class="file-dialog" width={560} onClose={() => answer(undefined)}>
      <p>Several of these files hold effects, and one opens at a time.</p>
      <FileList names={paths} iconOf={() => Import} onChoose={answer} />
    </Dialog>
  ));
