import { followDrag } from '../../ui/pointer.js';
import { takeArrow } from '../arrows.js';
import { canFire } from '../effect/facts.js';
import { dragTool } from '../settings.js';
import { fire, sourceNow } from '../stage/recording.js';
import { canOrbit, orbit, pan, pose, projection, zoomBy } from './camera.js';
import type { Pixel } from './projection.js';

type On<E> = E & { currentTarget: HTMLElement };

/** Pixels. A press that moves no further is a click. */
const SLOP = 4;
const KEY_PIXELS = 24;
const PIXELS_TO_DOUBLE = 400;
const PIXELS_A_LINE = 30;

function pixelOf(event: MouseEvent, element: Element): Pixel {
  const { left, top } = element.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** The pixel of each finger that is on the picture. */
const fingers = new Map<number, Pixel>();
/** No finger of a pinch is a tap, even one that stood still. */
let hasPinched = false;

/** What lies between two fingers stays between them. */
function pinch(from: Pixel, to: Pixel, other: Pixel): void {
  const [before, after] = [from, to].map(([x, y]) => Math.hypot(x - other[0], y - other[1]));
  pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
  if (before > 0 && after > 0) zoomBy(after / before, (to[0] + other[0]) / 2, (to[1] + other[1]) / 2);
}

/** At the depth of the source, or of the camera's target if the source is behind the eye. */
function fireAt(pixel: Pixel): void {
  const beside = projection.value.pixelOf(sourceNow.value) ? sourceNow.value : pose.value.target;
  fire(projection.value.pointAt(pixel, beside));
}

/** The right button, Shift and Alt each swap the tool for the other one. The middle button always pans. */
function onPointerDown(press: On<PointerEvent>): void {
  const swaps = press.button === 2 || press.shiftKey || press.altKey;
  const orbits = canOrbit.value && press.button !== 1 && (dragTool.value === 'orbit') !== swaps;
  const { currentTarget: picture, pointerId } = press;
  const pixel = pixelOf(press, picture);
  if (press.pointerType === 'touch') fingers.set(pointerId, pixel);
  hasPinched = fingers.size > 1;
  let last: PointerEvent = press;
  followDrag(
    press,
    (event) => {
      const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      const [from, to] = [fingers.get(pointerId), pixelOf(event, picture)];
      const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
      if (from) fingers.set(pointerId, to);
      if (from && other) pinch(from, to, other);
      else if (last === press && Math.hypot(right, down) < SLOP) return;
      else (orbits ? orbit : pan)(right, down);
      last = event;
    },
    ({ type }) => {
      fingers.delete(pointerId);
      const isClick = last === press && !hasPinched && type === 'pointerup' && press.button === 0;
      if (isClick && canFire.value) fireAt(pixel);
    },
  );
}

function onWheel(event: On<WheelEvent>): void {
  event.preventDefault();
  // A pinch on a touchpad comes as small steps with Ctrl held.
  const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1) * (event.ctrlKey ? 4 : 1);
  zoomBy(2 ** (-pixels / PIXELS_TO_DOUBLE), ...pixelOf(event, event.currentTarget));
}

function onKeyDown(event: KeyboardEvent): void {
  const arrow = takeArrow(event);
  if (arrow) (event.shiftKey ? orbit : pan)(arrow[0] * KEY_PIXELS, arrow[1] * KEY_PIXELS);
}

export const gestures = {
  onPointerDown,
  onWheel,
  onKeyDown,
  onContextMenu: (event: Event) => event.preventDefault(),
};
