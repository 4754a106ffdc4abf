type Press = PointerEvent & { currentTarget: Element };

/** Follows the pointer that was just pressed, wherever it goes, until it is let go. */
export function followDrag(
  press: Press,
  move: (event: PointerEvent) => void,
  end?: (event: PointerEvent) => void,
): void {
  const target = press.currentTarget as HTMLElement;
  const drag = new AbortController();
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: typeof move): void =>
    target.addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), drag);
  const finish = (event: PointerEvent): void => {
    drag.abort();
    end?.(event);
  };
  press.stopPropagation();
  target.setPointerCapture(press.pointerId);
  on('pointermove', move);
  on('pointerup', finish);
  on('pointercancel', finish);
}

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key points. It is then used up. */
export function takeArrow(event: KeyboardEvent): [right: number, down: number] | undefined {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const arrow = ARROWS[event.key];
  if (arrow) event.preventDefault();
  return arrow;
}
