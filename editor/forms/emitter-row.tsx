import { useComputed } from '@preact/signals';
import { MAX_EMITTERS } from 'iskra/tools';
import {
  ArrowDown,
  ArrowUp,
  Copy,
  CornerDownRight,
  Ellipsis,
  Focus,
  Link2,
  Pencil,
  Sparkles,
  SquareTerminal,
  Trash2,
} from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { selected, soloed } from '../state.js';
import { IconButton, keyNameOf, Menu, toast, type MenuItem } from '../ui/index.js';
import { startDrag } from './controls/drag.js';
import { focusQuietly, focusSoon } from './controls/focus.js';
import { TextInput } from './controls/text-input.js';
import { MistakeDot } from './fields/mistakes.js';
import {
  addChild,
  duplicateEmitter,
  moveEmitter,
  removeEmitter,
  renameEmitter,
  toggleSolo,
} from './model/emitter-edits.js';
import { descendantsOf, type Member } from './model/family.js';
import { within } from './model/numbers.js';

const DEEPEST_INDENT = 5;

const focusSelected = () =>
  focusSoon(
    () =>
      document.querySelector('.emitter.selected .emitter-name') ?? document.querySelector('.emitters button'),
  );

export function childAction(members: readonly Member[], parent: Member | undefined): MenuItem {
  return {
    label: 'Add a child',
    icon: CornerDownRight,
    hint:
      parent && !parent.isCells
        ? `Born from the particles of ${parent.name}`
        : 'Select an emitter of particles first',
    disabled: !parent || parent.isCells || members.length >= MAX_EMITTERS,
    onSelect: () => parent && addChild(parent.index),
  };
}

interface RowProps {
  member: Member;
  members: readonly Member[];
  indent: number;
}

export function EmitterRow({ member, members, indent }: RowProps) {
  const { index, name, isCells, parentName, event } = member;
  const [isRenaming, setRenaming] = useState(false);
  const [drop, setDrop] = useState<number>();
  // Computed, so that a change of selection draws two rows and not all of them.
  const isSelected = useComputed(() => selected.value === index).value;
  const isSolo = soloed.value.has(name);
  const places = { least: 0, most: members.length - 1, isWhole: true };
  const Icon =
    indent > 0 ? CornerDownRight : parentName !== undefined ? Link2 : isCells ? SquareTerminal : Sparkles;

  const rename = () => setRenaming(true);
  // At once, or on a busy page the first letters of the name would act as shortcuts.
  useLayoutEffect(() => {
    const input = isRenaming ? document.querySelector<HTMLInputElement>('.emitter input') : null;
    input?.focus();
    input?.select();
  }, [isRenaming]);

  function remove() {
    const count = descendantsOf(members, member).length;
    removeEmitter(index);
    if (count > 0)
      toast(`Removed ${name} and the ${count > 1 ? `${count} emitters` : 'emitter'} born from it.`);
  }

  const andFocus = (action: () => void) => () => {
    action();
    focusSelected();
  };
  const duplicate = andFocus(() => members.length < MAX_EMITTERS && duplicateEmitter(index));
  const move = (by: number) => andFocus(() => moveEmitter(index, index + by));
  const select = (other: number) => andFocus(() => (selected.value = within(other, places)));

  function onKeyDown(key: KeyboardEvent) {
    const actions: Record<string, (() => void) | undefined> = {
      'Mod+D': duplicate,
      'Alt+ArrowUp': move(-1),
      'Alt+ArrowDown': move(1),
      ArrowUp: select(index - 1),
      ArrowDown: select(index + 1),
      Home: select(0),
      End: select(Infinity),
      F2: rename,
      Delete: andFocus(remove),
      S: () => toggleSolo(name),
    };
    const action = actions[keyNameOf(key)];
    if (action) key.preventDefault();
    action?.();
  }

  function onPointerDown(down: PointerEvent) {
    const button = down.currentTarget as HTMLElement;
    const list = button.closest('ul') as HTMLElement;
    let to = index;
    startDrag(down, {
      move(_, __, { clientY }) {
        to = within(
          (clientY - list.getBoundingClientRect().top + list.scrollTop) / button.offsetHeight - 0.5,
          places,
        );
        list.children[to].scrollIntoView({ block: 'nearest' });
        setDrop(to);
      },
      end() {
        setDrop(undefined);
        if (to !== index) move(to - index)();
      },
    });
    selected.value = index;
    focusQuietly(button);
  }

  const states = {
    selected: isSelected,
    muted: soloed.value.size > 0 && !isSolo,
    dragged: drop !== undefined && drop !== index,
  };
  const style = {
    '--depth': Math.min(indent, DEEPEST_INDENT),
    '--drop': drop === undefined ? 0 : drop - index + (drop > index ? 1 : 0),
  };
  return (
    <li
      class={['emitter', ...Object.entries(states).flatMap(([state, holds]) => (holds ? state : []))].join(
        ' ',
      )}
      style={style}
    >
      {isRenaming ? (
        <TextInput
          label="Emitter name"
          value={name}
          onChange={(text) => {
            const reason = renameEmitter(index, text.trim());
            if (reason) toast(reason, 'warning');
          }}
          onDone={() => {
            setRenaming(false);
            focusSoon(() =>
              document.activeElement === document.body
                ? document.querySelector('.emitter.selected .emitter-name')
                : undefined,
            );
          }}
        />
      ) : (
        <button
          type="button"
          class="emitter-name"
          aria-label={name}
          aria-description={parentName && `child of ${parentName}`}
          aria-current={isSelected}
          tabIndex={isSelected || (index === 0 && !members[selected.value]) ? 0 : -1}
          onClick={() => (selected.value = index)}
          onDblClick={rename}
          {...{ onKeyDown, onPointerDown }}
        >
          <Icon size={13} aria-hidden />
          <span>{name}</span>
          {parentName !== undefined && (
            <small>{event === 'follow' ? `follows ${parentName}` : `at ${event} of ${parentName}`}</small>
          )}
          <MistakeDot paths={[['emitters', index]]} />
        </button>
      )}
      {isSelected && (
        <Menu
          iconOnly
          icon={Ellipsis}
          label="Emitter actions"
          items={[
            { label: 'Rename', icon: Pencil, onSelect: rename },
            { label: 'Duplicate', icon: Copy, disabled: members.length >= MAX_EMITTERS, onSelect: duplicate },
            childAction(members, member),
            'separator',
            { label: 'Move up', icon: ArrowUp, disabled: index === 0, onSelect: move(-1) },
            { label: 'Move down', icon: ArrowDown, disabled: index === places.most, onSelect: move(1) },
            'separator',
            {
              label: 'Remove',
              icon: Trash2,
              hint: members.some((other) => other.parentName === name)
                ? 'With the emitters born from it'
                : undefined,
              onSelect: andFocus(remove),
            },
          ]}
        />
      )}
      <IconButton
        class={isSolo || isSelected ? '' : 'on-demand'}
        icon={Focus}
        label={`Solo ${name}`}
        pressed={isSolo}
        tabIndex={isSelected ? 0 : -1}
        onClick={() => toggleSolo(name)}
      />
    </li>
  );
}
