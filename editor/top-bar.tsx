import { CircleAlert, Keyboard, PanelRight, Redo2, TriangleAlert, Undo2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { canRedo, canUndo, redo, undo } from './document/document.js';
import { ExportControls } from './export/export-controls.js';
import { FileControls } from './files/file-controls.js';
import { isTextShown } from './layout.js';
import { ShortcutsDialog } from './shortcuts-dialog.js';
import { issues, warnings } from './state.js';
import { countOf } from './text/mistakes.js';
import { Button, IconButton, useShortcut } from './ui/index.js';
import './top-bar.css';

const toggleText = () => (isTextShown.value = !isTextShown.value);

function HistoryButtons() {
  useShortcut({ keys: 'Mod+Z', label: 'Undo', group: 'Edit', run: undo });
  useShortcut({ keys: 'Mod+Shift+Z', label: 'Redo', group: 'Edit', run: redo });
  useShortcut({ keys: 'Mod+Y', label: 'Redo', group: 'Edit', run: redo });
  return (
    <div class="top-bar-group">
      <IconButton icon={Undo2} label="Undo" disabled={!canUndo.value} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" disabled={!canRedo.value} onClick={redo} />
    </div>
  );
}

/** The list of mistakes goes with the text, and must not go unnoticed. */
function HiddenMistakes() {
  if (isTextShown.value) return null;
  if (warnings.value.length > 0)
    return (
      <Button icon={TriangleAlert} onClick={toggleText}>
        {countOf(warnings.value, 'warning')}
      </Button>
    );
  if (issues.value.length === 0) return null;
  return (
    <Button icon={CircleAlert} variant="danger" onClick={toggleText}>
      {countOf(issues.value)}
    </Button>
  );
}

function WindowButtons() {
  const [isListOpen, setListOpen] = useState(false);
  const openList = () => setListOpen(true);
  useShortcut({ keys: 'Mod+\\', label: 'Show or hide the text', group: 'Window', run: toggleText });
  useShortcut({ keys: '?', label: 'List the shortcuts', group: 'Window', run: openList });
  return (
    <div class="top-bar-group">
      <IconButton icon={Keyboard} label="Keyboard shortcuts" onClick={openList} />
      <IconButton icon={PanelRight} label="Show the text" pressed={isTextShown.value} onClick={toggleText} />
      {isListOpen && <ShortcutsDialog onClose={() => setListOpen(false)} />}
    </div>
  );
}

export function TopBar() {
  return (
    <header class="top-bar">
      <h1 class="top-bar-logo">
        <img src="icon.svg" alt="" width={20} height={20} />
        Iskra
      </h1>
      <div class="top-bar-group">
        <FileControls />
      </div>
      <HistoryButtons />
      <div class="top-bar-group top-bar-end">
        <HiddenMistakes />
        <ExportControls />
      </div>
      <WindowButtons />
    </header>
  );
}
