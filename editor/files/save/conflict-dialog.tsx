import { Button, Dialog } from '../../ui/index.js';
import { ask } from '../ask.js';
import { NumberedLines } from '../dialog-parts.js';
import { differingLines } from './line-diff.js';

function Differences({ title, all, own }: { title: string; all: string[]; own: number[] }) {
  return (
    <section aria-label={title}>
      <h3 class="section-title">{title}</h3>
      <pre class="lines" tabIndex={0}>
        <NumberedLines lines={all} shown={own} />
        {own.length === 0 && 'No lines of its own'}
      </pre>
    </section>
  );
}

function Versions(texts: { mine: string; theirs: string }) {
  const [theirs, mine] = [texts.theirs.split('\n'), texts.mine.split('\n')];
  const [onlyTheirs, onlyMine] = differingLines(theirs, mine);
  return (
    <div class="versions">
      <Differences title="Only on disk" all={theirs} own={onlyTheirs} />
      <Differences title="Only in yours" all={mine} own={onlyMine} />
    </div>
  );
}

export const askAboutConflict = (name: string, mine: string, theirs: string, mayOverwrite: boolean) =>
  ask<'mine' | 'theirs' | 'both' | undefined>((answer) => (
    <Dialog
      title="The file changed on disk"
      class="file-dialog"
      width={720}
      onClose={() => answer(undefined)}
      actions={
        <>
          <Button onClick={() => answer('theirs')}>Load from disk</Button>
          {mayOverwrite && <Button onClick={() => answer('mine')}>Overwrite with mine</Button>}
          <Button variant="primary" onClick={() => answer('both')}>
            Save mine as a copy
          </Button>
        </>
      }
    >
      <p>
        Something else wrote to <b>{name}</b>, and that conflicts with your unsaved changes. A version that
        you replace is kept, under Open.
        {!mayOverwrite && ' The file is now not UTF-8, so the editor will not overwrite it.'}
      </p>
      <Versions mine={mine} theirs={theirs} />
    </Dialog>
  ));
