import { formatPath } from 'iskra/tools';
import { Ellipsis, RotateCcw, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { valueAt } from '../../document/document.js';
import { slotRef, type FileSlot } from '../../files/drop/file-slot.js';
import { IconButton, Menu } from '../../ui/index.js';
import { scrub, type Scrubbed } from '../controls/number-input.js';
import { Mistakes, mistakesAt } from './mistakes.js';
import { clear, type Binding } from './binding.js';

export function BindingActions({
  binding: { path, name, field, actions, isRequired },
  onClear = () => clear(path),
}: {
  binding: Binding;
  onClear?(): void;
}) {
  if (actions)
    return <Menu iconOnly class="on-demand" icon={Ellipsis} label={`${name} actions`} items={actions} />;
  if (isRequired || valueAt(path) === undefined) return null;
  const [icon, verb] = field.fallback === undefined ? [X, 'Remove'] : [RotateCcw, 'Reset'];
  return <IconButton class="on-demand" icon={icon} label={`${verb} ${name}`} onClick={onClear} />;
}

interface RowProps {
  binding: Binding;
  /** The number that a drag on the label changes. */
  scrubbed?: Scrubbed;
  actions?: ComponentChildren;
  below?: ComponentChildren;
  /** The control goes under the label. */
  isWide?: boolean;
  /** What is `below` shows its own mistakes. */
  isOwner?: boolean;
  /** Takes a file that is dropped on the row. */
  fileSlot?: FileSlot;
  children?: ComponentChildren;
}

export function Row({
  binding,
  scrubbed,
  actions = <BindingActions binding={binding} />,
  below,
  isWide,
  isOwner,
  fileSlot,
  children,
}: RowProps) {
  const { path, field, label, heading, isPart } = binding;
  const states = {
    unset: valueAt(path) === undefined,
    wide: isWide,
    mistaken: mistakesAt(path, !isOwner).length > 0,
  };
  const classes = Object.entries(states).flatMap(([state, holds]) => (holds ? state : []));

  function onPointerDown(event: PointerEvent) {
    const control = (event.currentTarget as Element).nextElementSibling?.querySelector<HTMLInputElement>(
      'input, textarea, select',
    );
    if (scrubbed) return scrub(event, scrubbed, control);
    event.preventDefault();
    control?.focus();
  }

  return (
    <div ref={slotRef(fileSlot)} class="field" data-path={formatPath(path)}>
      <div class={['row', ...classes].join(' ')}>
        {heading ? (
          <span class="inputs">{heading}</span>
        ) : (
          <span
            class={`row-label ${scrubbed ? 'scrubs' : ''}`}
            title={`${label}\n${field.description}`.trim()}
            onPointerDown={onPointerDown}
          >
            {label}
          </span>
        )}
        <div
          class="inputs row-control"
          role="group"
          aria-label={`${binding.name} field`}
          aria-description={field.description}
        >
          {children}
        </div>
        <div class="row-actions">{actions}</div>
      </div>
      {below}
      {!isPart && <Mistakes path={path} isDeep={!isOwner} />}
    </div>
  );
}
