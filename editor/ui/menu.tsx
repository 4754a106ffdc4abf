import { Check, type LucideIcon } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps, IconButton } from './button.js';
import './menu.css';

export interface MenuItem {
  label: string;
  onSelect: () => void;
  icon?: LucideIcon;
  /** A fainter line under the label. */
  hint?: string;
  /** Makes it one of a set of choices. */
  checked?: boolean;
  disabled?: boolean;
}

interface MenuProps {
  label: string;
  items: readonly (MenuItem | 'separator')[];
  icon?: LucideIcon;
  /** Shows the icon alone. */
  iconOnly?: boolean;
  variant?: ButtonProps['variant'];
  disabled?: boolean;
  class?: string;
}

const MARGIN = 6;

/** Under the button, or above it where there is no room, and never off the screen. */
export function placePopover(menu: HTMLElement, button: DOMRect): void {
  const { width, height } = menu.getBoundingClientRect();
  const fitsBelow = button.bottom + height + 2 * MARGIN <= innerHeight;
  menu.style.top = `${Math.max(MARGIN, fitsBelow ? button.bottom + MARGIN : button.top - MARGIN - height)}px`;
  menu.style.left = `${Math.max(MARGIN, Math.min(button.left, innerWidth - width - MARGIN))}px`;
}

function itemForKey(key: string, items: HTMLElement[]): HTMLElement | undefined {
  const at = items.indexOf(document.activeElement as HTMLElement);
  const onward = [...items.slice(at + 1), ...items.slice(0, at + 1)];
  if (key.length === 1)
    return onward.find((item) => item.innerText.toLowerCase().startsWith(key.toLowerCase()));
  return { ArrowDown: onward[0], ArrowUp: onward.at(-2), Home: items[0], End: items.at(-1) }[key];
}

/** A button that opens a list of actions. */
export function Menu({ label, items, icon, iconOnly, variant = 'ghost', ...rest }: MenuProps) {
  const [opener, setOpener] = useState<HTMLElement>();
  const menu = useRef<HTMLDivElement>(null);
  const enabledItems = () => [...menu.current!.querySelectorAll<HTMLElement>('button:enabled')];

  useLayoutEffect(() => {
    if (!opener) return;
    menu.current!.showPopover();
    placePopover(menu.current!, opener.getBoundingClientRect());
    (menu.current!.querySelector<HTMLElement>('[aria-checked=true]') ?? enabledItems()[0])?.focus();
    const closeIfOutside = ({ target }: Event) => {
      if (![opener, menu.current].some((part) => part?.contains(target as Node))) setOpener(undefined);
    };
    addEventListener('pointerdown', closeIfOutside, true);
    return () => removeEventListener('pointerdown', closeIfOutside, true);
  }, [opener]);

  function close() {
    opener?.focus();
    setOpener(undefined);
  }

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === 'Tab') return close();
    const next = itemForKey(event.key, enabledItems());
    if (event.key === 'Escape') close();
    else if (next) next.focus();
    else return;
    event.preventDefault();
  }

  const trigger = {
    ...rest,
    'aria-haspopup': 'menu' as const,
    'aria-expanded': opener !== undefined,
    onClick: (event: Event) => setOpener(opener ? undefined : (event.currentTarget as HTMLElement)),
  };
  return (
    <>
      {iconOnly && icon ? (
        <IconButton icon={icon} label={label} {...trigger} />
      ) : (
        <Button icon={icon} variant={variant} {...trigger}>
          {label}
        </Button>
      )}
      {opener && (
        <div ref={menu} class="menu" popover="manual" role="menu" aria-label={label} onKeyDown={onKeyDown}>
          {items.map((item) => (item === 'separator' ? <hr /> : <Item {...item} close={close} />))}
        </div>
      )}
    </>
  );
}

function Item({ label, onSelect, icon: Icon, hint, checked, disabled, close }: MenuItem & { close(): void }) {
  return (
    <button
      type="button"
      role={checked === undefined ? 'menuitem' : 'menuitemradio'}
      tabIndex={-1}
      aria-label={label}
      aria-description={hint}
      aria-checked={checked}
      disabled={disabled}
      onPointerMove={(event) => event.currentTarget.focus({ preventScroll: true })}
      onClick={() => {
        close();
        onSelect();
      }}
    >
      {Icon && <Icon size={14} aria-hidden />}
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      {checked && <Check size={14} aria-hidden />}
    </button>
  );
}
