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

/** The pixels by which an arrow key moves a handle: more with Shift. */
export const takeNudge = (event: KeyboardEvent): number[] | undefined =>
  takeArrow(event)?.map((x) => x * (event.shiftKey ? 50 : 10));
