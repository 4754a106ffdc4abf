import { signal } from '@preact/signals';
import { SLACK } from '../../../forms/controls/drag.js';
import { followDrag } from '../../../ui/pointer.js';
import { toast } from '../../../ui/toast.js';
import { takeNudge } from '../../arrows.js';
import { projection } from '../../view/camera.js';
import type { Binding } from './binding.js';
import { follow } from './follow.js';
import { idOf } from './handle.js';
import type { Spot } from './layout.js';

/** The handle in hand, with the value that it has been given: the compiled effect is a moment behind. */
export const dragged = signal<{ readonly id: string; readonly value: readonly number[] } | undefined>(
  undefined,
);

/** With an `axis`, a place moves only along that. Esc puts all back. */
export function dragHandle(
  press: PointerEvent & { currentTarget: Element },
  { handle, pixel }: Spot,
  binding: Binding,
  axis?: number,
): void {
  if (press.button !== 0) return;
  if (binding.refusal !== undefined) return (press.stopPropagation(), toast(binding.refusal, 'warning'));
  // Whatever is half typed elsewhere is entered first, as a step of its own.
  (document.activeElement as HTMLElement | null)?.blur();
  const change = binding.begin();
  const underWay = new AbortController();
  let hasMoved = false;

  function move({ clientX, clientY, shiftKey }: PointerEvent): void {
    const [right, down] = [clientX - press.clientX, clientY - press.clientY];
    hasMoved ||= Math.hypot(right, down) > SLACK;
    if (!hasMoved || underWay.signal.aborted) return;
    const goal = [pixel[0] + right, pixel[1] + down] as const;
    const value = follow(handle, { goal, axis, isCoarse: shiftKey }, projection.peek());
    dragged.value = { id: idOf(handle), value };
    change.set(value);
  }

  function finish(isKept: boolean): void {
    if (underWay.signal.aborted) return;
    underWay.abort();
    if (!isKept) change.set(handle.value);
    change.end();
    dragged.value = undefined;
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    finish(false);
  };
  addEventListener('keydown', onKeyDown, { capture: true, signal: underWay.signal });
  followDrag(press, move, ({ type }) => finish(type === 'pointerup'));
}

/** An arrow key moves a handle as a short drag does. */
export function nudgeHandle(event: KeyboardEvent, { handle, pixel }: Spot, binding: Binding): void {
  const arrow = takeNudge(event);
  if (!arrow) return;
  if (binding.refusal !== undefined) return toast(binding.refusal, 'warning');
  const change = binding.begin();
  change.set(follow(handle, { goal: [pixel[0] + arrow[0], pixel[1] + arrow[1]] }, projection.peek()));
  change.end();
}
