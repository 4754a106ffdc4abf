import { batch, computed, signal } from '@preact/signals';
import type { ParamValue } from 'iskra';
import { time } from '../../state.js';
import { toast } from '../../ui/toast.js';
import { between, ORIGIN, sum, type Point } from '../view/vectors.js';

// Records what the user does to the playing effect, so that it can be replayed after a seek.

export interface Cue {
  readonly time: number;
  readonly position: Point;
}

/** What the user holds in hand: the source's place, and the params' sliders. */
export interface Controls {
  readonly position: Point;
  readonly sliders: Readonly<Record<string, ParamValue>>;
}

/** Since the frame before it, the source has moved evenly to `position`, and the sliders have stood so. */
export type Frame = Cue & Controls;

/** The births of one shot, for each emitter that waits for `emit`. */
export const SHOT = 24;

/** Twenty seconds of dragging. Each seek plays them all. */
const MOST_FRAMES = 1200;
const MOST_SHOTS = 64;

/** Where the user has last put the instance. */
export const source = signal(ORIGIN);

/** Calls of `emit`, in time order. They come again in a loop and under the playhead. */
export const shots = signal<readonly Cue[]>([]);

/** The frames in which the source or a slider was dragged during play, in time order. */
export const drags = signal<readonly Frame[]>([]);

/** Before the first frame the controls were as in it. Undefined after the last frame. */
export function controlsAt(frames: readonly Frame[], seconds: number): Controls | undefined {
  if (!(seconds <= (frames.at(-1)?.time ?? -1))) return undefined;
  const next = frames.findIndex((frame) => frame.time >= seconds);
  const [from, to] = [frames[next - 1], frames[next]];
  if (!from || to.time === seconds || from.position === to.position) return to;
  const share = (seconds - from.time) / (to.time - from.time);
  return { position: between(from.position, to.position, share), sliders: to.sliders };
}

/** While the instance rides a path: the way to it from the source at a time, and its Euler angles if it turns. */
export const route = signal<
  | { readonly offsetAt: (time: number) => Point; readonly anglesAt: ((time: number) => Point) | undefined }
  | undefined
>(undefined);

/** The route, laid around the source. Drags of the source then leave no trace. */
export const ride = computed(() => {
  if (!route.value) return undefined;
  const [{ offsetAt, anglesAt }, center] = [route.value, source.value];
  return { placeAt: (seconds: number): Point => sum(center, offsetAt(seconds)), anglesAt };
});

const draggedTo = computed(() =>
  drags.value.length > 0 && time.value < drags.value.at(-1)!.time
    ? controlsAt(drags.value, time.value)!.position
    : source.value,
);

/** Where the instance is at the playhead. */
export const sourceNow = computed(() => ride.value?.placeAt(time.value) ?? draggedTo.value);

/** How it is turned there. */
export const anglesNow = computed(() => ride.value?.anglesAt?.(time.value) ?? ORIGIN);

export function fire(position = sourceNow.value): void {
  // To drop the oldest would give all the others new random values.
  if (shots.value.length >= MOST_SHOTS)
    return toast(`The timeline holds ${MOST_SHOTS} shots. Clear them to fire more.`, 'warning');
  shots.value = [...shots.value, { time: time.value, position }].sort((a, b) => a.time - b.time);
}

/** Notes a change between two frames of play. It takes the place of whatever was recorded later. */
export function noteDrag(from: Frame, to: Frame): void {
  drags.value = [...drags.peek().filter((frame) => frame.time < from.time), from, to].slice(-MOST_FRAMES);
}

/** As if one of the controls had always been as it is now. */
export function rewriteDrags(change: Partial<Controls>): void {
  if (drags.peek().length === 0) return;
  const frames = drags.peek().map((frame) => ({ ...frame, ...change }));
  const [first] = frames;
  const isStill = frames.every(
    (frame) => frame.position === first.position && frame.sliders === first.sliders,
  );
  drags.value = isStill ? [] : frames;
}

export function forgetDrags(): void {
  if (drags.peek().length > 0) drags.value = [];
}

/** Leaves the source and the sliders where they are. */
export function forgetRecording(): void {
  batch(() => {
    forgetDrags();
    shots.value = [];
  });
}

export function clearRecording(): void {
  forgetRecording();
  source.value = ORIGIN;
}
