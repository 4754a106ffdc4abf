import { Dialog } from './ui/index.js';
import { type Shortcut, shortcuts } from './ui/shortcuts.js';
import './shortcuts-dialog.css';

const isMac = /Mac|iPad/.test(navigator.userAgent);
const KEY_NAMES: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ...(isMac ? { Mod: '⌘', Alt: '⌥' } : { Mod: 'Ctrl' }),
};

const distinct = (names: string[]) => [...new Set(names)];

function Keys({ keys }: Shortcut) {
  return (
    <dd>
      {keys.split(/\+(?=.)/).map((key) => (
        <kbd>{KEY_NAMES[key] ?? key}</kbd>
      ))}
    </dd>
  );
}

function Group({ name }: { name: string }) {
  const members = shortcuts.value.filter(({ group }) => group === name);
  return (
    <section>
      <h3 class="section-title">{name}</h3>
      <dl>
        {distinct(members.map(({ label }) => label)).map((label) => (
          <div>
            <dt>{label}</dt>
            {members.map((shortcut) => shortcut.label === label && <Keys {...shortcut} />)}
          </div>
        ))}
      </dl>
    </section>
  );
}

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" width={1040} onClose={onClose}>
      <div class="shortcuts">
        {distinct(shortcuts.value.map(({ group }) => group)).map((name) => (
          <Group name={name} />
        ))}
      </div>
    </Dialog>
  );
}
