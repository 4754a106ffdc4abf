import { signal } from '@preact/signals';
import { time } from '../../state.js';
import { ORIGIN, type Point } from '../view/vectors.js';

// Records what the user does to the playing effect, so that it can be replayed after a seek.

export interface Cue {
  readonly time: number;
  readonly position: Point;
}

/** The births of one shot, for each emitter that waits for `emit`. */
export const SHOT = 24;

/** Ten seconds of dragging. */
const MOST_MOVES = 600;
const MOST_SHOTS = 64;

/** Where the user has put the instance. */
export const source = signal(ORIGIN);

/** Calls of `emit`, in time order. They come again in a loop and under the playhead. */
export const shots = signal<readonly Cue[]>([]);

/** The source's path: where it was, and when. */
export const path: Cue[] = [];

export function fire(position = source.value): void {
  const shot = { time: time.value, position };
  shots.value = [...shots.value.slice(1 - MOST_SHOTS), shot].sort((a, b) => a.time - b.time);
}

export function noteMove(from: Cue, to: Cue): void {
  if (path.at(-1)?.time !== from.time) path.push(from);
  path.push(to);
  path.splice(0, path.length - MOST_MOVES);
}

/** As if the source had always been where it is. */
export function forgetPath(): void {
  path.length = 0;
}

export function clearRecording(): void {
  forgetPath();
  shots.value = [];
  source.value = ORIGIN;
}
