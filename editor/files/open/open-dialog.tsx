import { isEffectName, isForeignName, isProjectName } from 'iskra/tools';
import { FileJson, History, Import, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, IconButton } from '../../ui/index.js';
import { ask } from '../ask.js';
import { FileList } from '../dialog-parts.js';
import type { Draft } from '../drafts/draft.js';
import { abandonedDrafts, deleteDraft, takeUp } from '../drafts/drafts.js';
import { mayLeave, openFromFolder } from './open.js';
import { listFolder } from '../server.js';
import { inTurn } from '../tasks.js';

const when = (time: number) => new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

function Drafts({ drafts, close }: { drafts: Draft[]; close(): void }) {
  const [left, setLeft] = useState(drafts);
  const [doomed, setDoomed] = useState<Draft>();
  const recover = (draft: Draft) => {
    close();
    inTurn(`recover ${draft.file.name}`, async () => (await mayLeave()) && takeUp(draft));
  };
  const discard = (draft: Draft) => {
    setLeft(left.filter((other) => other !== draft));
    inTurn('discard the draft', () => deleteDraft(draft));
  };
  if (left.length === 0) return null;
  return (
    <section>
      <h3 class="section-title">Unsaved work</h3>
      <ul class="file-list">
        {left.map((draft) => (
          <li key={draft.id}>
            <button type="button" onClick={() => recover(draft)}>
              <History size={15} aria-hidden />
              <span>
                {draft.file.name}
                <small>{[when(draft.time), draft.note].filter(Boolean).join(' · ')}</small>
              </span>
            </button>
            {doomed === draft ? (
              <Button
                variant="danger"
                ref={(node: HTMLElement | null) => node?.focus()}
                onClick={() => discard(draft)}
              >
                Discard for good
              </Button>
            ) : (
              <IconButton icon={Trash2} label="Discard this draft" onClick={() => setDoomed(draft)} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function FolderFiles({ names, close }: { names: string[]; close(): void }) {
  const open = (name: string) => {
    close();
    inTurn(`open ${name}`, () => openFromFolder(name));
  };
  if (names.length === 0) return null;
  return (
    <section>
      <h3 class="section-title">In this folder</h3>
      <FileList names={names} iconOf={(name) => (isEffectName(name) ? FileJson : Import)} onChoose={open} />
    </section>
  );
}

/** Offers the folder's files and abandoned drafts. With neither, it goes straight to the browser's own picker. */
export async function chooseFile(browse: () => void): Promise<void> {
  const [drafts, listed] = await Promise.all([abandonedDrafts(), listFolder().catch(() => [])]);
  const names = listed.filter(
    (name) => (isEffectName(name) || isForeignName(name)) && !name.includes('/') && !isProjectName(name),
  );
  if (drafts.length + names.length === 0) return browse();
  return ask((close) => (
    <Dialog
      title="Open an effect"
      class="file-dialog"
      width={480}
      onClose={close}
      actions={
        <Button
          onClick={() => {
            close();
            browse();
          }}
        >
          Browse…
        </Button>
      }
    >
      <FolderFiles names={names} close={close} />
      <Drafts drafts={drafts} close={close} />
    </Dialog>
  ));
}
