import { Code } from 'lucide-preact';
import { ask } from '../files/ask.js';
import { Button } from '../ui/index.js';
import { SnippetDialog } from './snippet-dialog.js';

const showSnippets = () => ask((close) => <SnippetDialog onClose={close} />);

export function ExportControls() {
  return (
    <Button variant="ghost" icon={Code} onClick={showSnippets}>
      Use
    </Button>
  );
}
