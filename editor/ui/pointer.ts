type Handler = (event: PointerEvent) => void;

/** Follows the pointer that was just pressed until it is let go, even if what it pressed is drawn anew. */
export function followPointer({ pointerId }: PointerEvent, move: Handler, end?: Handler): void {
  const following = new AbortController();
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: Handler): void =>
    addEventListener(type, (event) => event.pointerId === pointerId && handle(event), following);
  const finish: Handler = (event) => {
    following.abort();
    end?.(event);
  };
  on('pointermove', move);
  on('pointerup', finish);
  on('pointercancel', finish);
}

/** The same, for a press that is this element's alone, and keeps its cursor. */
export function followDrag(
  press: PointerEvent & { currentTarget: Element },
  move: Handler,
  end?: Handler,
): void {
  press.stopPropagation();
  press.currentTarget.setPointerCapture(press.pointerId);
  followPointer(press, move, end);
}
