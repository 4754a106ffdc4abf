import { formatPath } from 'iskra/tools';
import type { Path } from '../../document/document.js';

/** Moves the focus once the edit that is under way has been drawn. Typing then replaces a field's text. */
export function focusSoon(find: () => Element | null | undefined): void {
  setTimeout(() => {
    const element = find() as HTMLElement | null | undefined;
    element?.focus({ preventScroll: true });
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) element.select();
    element?.scrollIntoView({ block: 'nearest' });
  });
}

/** For a press of the pointer, which needs no focus ring. */
export function focusQuietly(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
}

export function focusField(path: Path): void {
  focusSoon(() => {
    const place = document.querySelector(`[data-path="${CSS.escape(formatPath(path))}"]`);
    // All the rows of a new module, and not only its first.
    place?.scrollIntoView({ block: 'nearest' });
    return (
      place?.querySelector('input:not([type=color]), textarea, select') ?? place?.querySelector('button')
    );
  });
}

/** For a control that is about to remove itself: the focus goes to the heading of its section. */
export function keepFocusNearby(): void {
  const section = document.activeElement?.closest('section');
  focusSoon(() => (document.activeElement === document.body ? section?.querySelector('button') : undefined));
}

/** A field that is being typed in hands over its value as it loses the focus. */
export function enterTypedValue(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  // A window that is not in front gets no `blur` event from `blur()`.
  field.dispatchEvent(new FocusEvent('blur'));
}
