import { MAX_EMITTERS } from 'iskra/tools';
import { Plus, Settings2, Sparkles, SquareTerminal } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { data } from '../document/document.js';
import { selected } from '../state.js';
import { addShortcut, Button, Menu } from '../ui/index.js';
import { childAction, EmitterRow } from './emitter-row.js';
import { addCells, addParticles } from './model/emitter-edits.js';
import { indentsOf, membersOf } from './model/family.js';
import { followEmitters } from './model/selection.js';
import { Section } from './section.js';
import './emitter-list.css';

const KEYS = {
  'In the list of emitters': {
    'Alt+ArrowUp': 'Move up',
    'Alt+ArrowDown': 'Move down',
    F2: 'Rename',
    'Mod+D': 'Duplicate',
    S: 'Solo',
    Delete: 'Remove',
  },
  'On a number or a point of a curve': {
    ArrowUp: 'Step up',
    'Shift+ArrowUp': 'Ten steps',
    'Alt+ArrowUp': 'A tenth of a step',
    Insert: 'Add a point',
    Backspace: 'Remove the point',
  },
};

function listKeys(): () => void {
  const removers = Object.entries(KEYS).flatMap(([group, all]) =>
    Object.entries(all).map(([keys, label]) => addShortcut({ group, keys, label })),
  );
  return () => removers.forEach((remove) => remove());
}

/** The keys act on the row that has the focus, so that goes along with the selection. */
function reveal(list: HTMLElement | null, index: number): void {
  const row = list?.children[index];
  row?.scrollIntoView({ block: 'nearest' });
  if (document.activeElement?.matches('.emitter-name'))
    row?.querySelector<HTMLElement>('.emitter-name')?.focus();
}

export function EmitterList() {
  const list = useRef<HTMLUListElement>(null);
  // Of a file with too many, which cannot load, one more is enough to show that.
  const found = membersOf(data.value).slice(0, MAX_EMITTERS + 1);
  // Most edits change no name and no family, and then no row is drawn again.
  const [members, rows] = useMemo(
    () =>
      [
        found,
        indentsOf(found).map((indent, i) => (
          <EmitterRow key={i} member={found[i]} members={found} indent={indent} />
        )),
      ] as const,
    [JSON.stringify(found)],
  );
  useEffect(listKeys, []);
  useLayoutEffect(followEmitters, []);
  useLayoutEffect(() => reveal(list.current, selected.value), [selected.value]);

  const isFull = members.length >= MAX_EMITTERS;
  const actions = (
    <>
      <Button
        variant="ghost"
        icon={Settings2}
        aria-label="Effect settings"
        aria-pressed={!members[selected.value]}
        onClick={() => (selected.value = selected.value < 0 ? 0 : -1)}
      >
        Effect
      </Button>
      <Menu
        iconOnly
        icon={Plus}
        label="Add an emitter"
        items={[
          {
            label: 'Particles',
            icon: Sparkles,
            hint: 'Sprites, ribbons or trails',
            disabled: isFull,
            onSelect: addParticles,
          },
          {
            label: 'Cells',
            icon: SquareTerminal,
            hint: 'Characters on a grid',
            disabled: isFull,
            onSelect: addCells,
          },
          childAction(members, members[selected.value]),
        ]}
      />
    </>
  );
  return (
    <div class="forms emitters">
      <Section title="Emitters" description="Drawn in this order, so the last is in front." actions={actions}>
        {rows.length > 0 ? (
          <ul ref={list} aria-label="Emitters">
            {rows}
          </ul>
        ) : (
          <p class="note">No emitters yet. Add one with +.</p>
        )}
      </Section>
    </div>
  );
}
