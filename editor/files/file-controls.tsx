import {
  ChevronDown,
  Download,
  FilePlus,
  FolderOpen,
  LayoutGrid,
  Link,
  Save,
  Sparkles,
  SquareTerminal,
} from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { enterTypedValue } from '../forms/controls/focus.js';
import { Gallery } from '../gallery/gallery.js';
import { Button, Menu, useShortcut } from '../ui/index.js';
import { ask, Questions } from './ask.js';
import { DropZone } from './drop/drop-zone.js';
import { receive } from './drop/receive.js';
import { Notices } from './notices.js';
import { chooseFile } from './open/open-dialog.js';
import { needsSaving, openFile } from './open-file.js';
import { openPreset, openStarter } from './open/open.js';
import { askForName } from './save/save-as-dialog.js';
import { downloadCopy, saveInTurn } from './save/save.js';
import { isServed } from './server.js';
import { share } from './link/share-dialog.js';
import type { STARTERS } from './open/starters.js';
import { inTurn } from './tasks.js';
import './file-controls.css';
import './file-dialog.css';

async function choosePreset(): Promise<void> {
  const name = await ask<string | undefined>((answer) => <Gallery onChoose={answer} />);
  if (name) inTurn(`open ${name}`, () => openPreset(name));
}

const startNew = (kind: keyof typeof STARTERS) => inTurn('start a new effect', () => openStarter(kind));

function saveNow(): void {
  enterTypedValue();
  saveInTurn();
}

export function FileControls() {
  const picker = useRef<HTMLInputElement>(null);
  const open = () => chooseFile(() => picker.current!.click());
  useShortcut({ keys: 'Mod+S', label: 'Save', group: 'File', run: saveNow });
  useShortcut({ keys: 'Mod+Shift+S', label: 'Save as', group: 'File', run: askForName });
  useShortcut({ keys: 'Mod+O', label: 'Open', group: 'File', run: open });
  useShortcut({ keys: 'Mod+P', label: 'Presets', group: 'File', run: choosePreset });

  const { name } = openFile.value;
  return (
    <div class="file-controls">
      <span class="file-name" title={name}>
        <span>{name}</span>
        {needsSaving.value && <i role="img" aria-label="Unsaved" title="Unsaved" />}
      </span>
      <Menu
        variant="ghost"
        icon={FilePlus}
        label="New"
        items={[
          { label: 'Particle effect', icon: Sparkles, onSelect: () => startNew('particles') },
          { label: 'Cell effect', icon: SquareTerminal, onSelect: () => startNew('cells') },
        ]}
      />
      <Button variant="ghost" icon={LayoutGrid} onClick={choosePreset}>
        Presets
      </Button>
      <Button variant="ghost" icon={FolderOpen} onClick={open}>
        Open
      </Button>
      <Button variant="ghost" icon={isServed ? Save : Download} onClick={saveNow}>
        Save
      </Button>
      <Menu
        iconOnly
        icon={ChevronDown}
        label="More file actions"
        class="file-more"
        items={[
          { label: 'Save as…', icon: Save, onSelect: askForName },
          { label: 'Download a copy', icon: Download, onSelect: downloadCopy },
          { label: 'Share as a link…', icon: Link, onSelect: share },
        ]}
      />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        aria-label="Files to open"
        onChange={({ currentTarget }) => {
          receive([...currentTarget.files!]);
          // Or picking the same file again would be no change.
          currentTarget.value = '';
        }}
      />
      <Notices />
      <DropZone />
      <Questions />
    </div>
  );
}
