import { beginGesture } from '../../document/document.js';
import { followPointer } from '../../ui/pointer.js';

/** Pixels that a hand moves by accident in a click. */
export const SLACK = 3;

export interface Drag {
  /** Pixels from where it began. */
  move(dx: number, dy: number, event: PointerEvent): void;
  end?(hasMoved: boolean): void;
}

/** Follows a pointer until it is let go. All edits meanwhile are one undo step. */
export function startDrag(down: PointerEvent, drag: Drag): void {
  if (down.button !== 0) return;
  down.preventDefault();
  // With the press's default prevented, the focus would stay where it was.
  (document.activeElement as HTMLElement | null)?.blur();
  const endGesture = beginGesture();
  let hasMoved = false;

  const move = (event: PointerEvent): void => {
    const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
    hasMoved ||= Math.hypot(dx, dy) > SLACK;
    if (hasMoved) drag.move(dx, dy, event);
  };
  followPointer(down, move, () => {
    drag.end?.(hasMoved);
    endGesture();
  });
}
