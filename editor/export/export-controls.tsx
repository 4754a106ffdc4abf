import { computed } from '@preact/signals';
import { Code, ImageDown } from 'lucide-preact';
import { ask } from '../files/ask.js';
import { revision } from '../preview/effect/load.js';
import { opened, time } from '../state.js';
import { Button, useShortcut } from '../ui/index.js';
import { ExportDialog } from './export-dialog.js';
import { change } from './export-settings.js';
import { SnippetDialog } from './snippet-dialog.js';

/** Some version of the open file has loaded. */
const canExport = computed(() => revision.value?.opening === opened.value);

const showSnippets = () => ask((close) => <SnippetDialog onClose={close} />);

function showExport(): void {
  if (!canExport.peek()) return;
  change({ start: Number(time.peek().toFixed(3)) }, 'png');
  ask((close) => <ExportDialog onClose={close} />);
}

export function ExportControls() {
  useShortcut({ keys: 'Mod+E', label: 'Export', group: 'File', run: showExport });
  return (
    <>
      <Button variant="ghost" icon={Code} onClick={showSnippets}>
        Use
      </Button>
      <Button variant="primary" icon={ImageDown} disabled={!canExport.value} onClick={showExport}>
        Export
      </Button>
    </>
  );
}
