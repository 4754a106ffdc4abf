import { signal } from '@preact/signals';
import { Copy } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { needsSaving, openFile } from '../files/open-file.js';
import { goodEffect, seed } from '../state.js';
import { Button, Dialog, Segmented } from '../ui/index.js';
import { copy } from './copy.js';
import { movedParams } from './export-settings.js';
import { type Host, SNIPPETS } from './snippets.js';
import './snippet-dialog.css';

const HOSTS = (Object.keys(SNIPPETS) as Host[]).map((value) => ({ value, label: value }));
const host = signal<Host>('HTML');

export function SnippetDialog({ onClose }: { onClose(): void }) {
  const block = useRef<HTMLPreElement>(null);
  const { name } = openFile.value;
  const hasCells = goodEffect.value?.emitters.some(({ type }) => type === 'cells') ?? false;
  return (
    <Dialog
      title="Use this effect"
      class="snippet-dialog"
      width={720}
      onClose={onClose}
      actions={
        <>
          <p>
            {needsSaving.value && 'Save first: '}
            {needsSaving.value ? 'the' : 'The'} code loads {name}, with the seed and the params as they are
            set here.
          </p>
          <Button variant="primary" icon={Copy} onClick={() => copy(block.current!)}>
            Copy
          </Button>
        </>
      }
    >
      <Segmented label="Host" value={host.value} options={HOSTS} onChange={(next) => (host.value = next)} />
      <pre ref={block} tabIndex={0} role="region" aria-label="Code">
        {SNIPPETS[host.value]({ name, seed: seed.value, params: movedParams(), hasCells })}
      </pre>
    </Dialog>
  );
}
