import { Button, Dialog } from '../ui/index.js';
import { ask } from './ask.js';

const MOST_LINES = 200;
const LONGEST_LINE = 200;

/** The lines of `text` that `other` lacks, with their numbers. */
function Differences({ title, text, other }: { title: string; text: string; other: string }) {
  const spare = new Map<string, number>();
  for (const line of other.split('\n')) spare.set(line, (spare.get(line) ?? 0) + 1);
  const lines = [...text.split('\n').entries()].filter(([, line]) => {
    const count = spare.get(line) ?? 0;
    spare.set(line, count - 1);
    return count <= 0;
  });
  return (
    <section aria-label={title}>
      <h3 class="section-title">{title}</h3>
      <pre tabIndex={0}>
        {lines.slice(0, MOST_LINES).map(([i, line]) => (
          <div key={i}>
            <span>{i + 1}</span>
            {line.trim().slice(0, LONGEST_LINE)}
          </div>
        ))}
        {lines.length > MOST_LINES && `and ${lines.length - MOST_LINES} more lines`}
        {lines.length === 0 && 'No lines of its own'}
      </pre>
    </section>
  );
}

export const askAboutConflict = (name: string, mine: string, theirs: string) =>
  ask<'mine' | 'theirs' | 'both' | undefined>((answer) => (
    <Dialog
      title="The file changed on disk"
      class="file-dialog"
      width={720}
      onClose={() => answer(undefined)}
      actions={
        <>
          <Button onClick={() => answer('theirs')}>Load from disk</Button>
          <Button onClick={() => answer('mine')}>Overwrite with mine</Button>
          <Button variant="primary" onClick={() => answer('both')}>
            Save mine as a copy
          </Button>
        </>
      }
    >
      <p>
        Something else wrote to <b>{name}</b>, and that conflicts with your unsaved changes. A version that
        you replace stays in this browser, under Open.
      </p>
      <div class="versions">
        <Differences title="Only on disk" text={theirs} other={mine} />
        <Differences title="Only in yours" text={mine} other={theirs} />
      </div>
    </Dialog>
  ));
