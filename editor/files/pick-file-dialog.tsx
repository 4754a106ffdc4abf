import { Import } from 'lucide-preact';
import { Dialog } from '../ui/index.js';
import { ask } from './ask.js';

export const askForFile = (paths: readonly string[]) =>
  ask<string | undefined>((answer) => (
    <Dialog title="Which file?" class="file-dialog" width={560} onClose={() => answer(undefined)}>
      <p>Several of these files hold effects, and one opens at a time.</p>
      <ul class="file-list">
        {paths.map((path) => (
          <li key={path}>
            <button type="button" onClick={() => answer(path)}>
              <Import size={15} aria-hidden />
              <span>{path}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  ));
