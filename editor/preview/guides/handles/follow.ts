// The value that puts a handle under the pointer.
import { clamp } from '../../../clamp.js';
import { snap } from '../../../forms/model/numbers.js';
import { minus, sum, unit, type Point } from '../../view/vectors.js';
import { pointFrom, vectorInto } from '../frames.js';
import { pixelsBetween, type Pixel, type Projection } from '../../view/projection.js';
import { pointOf, type Handle } from './handle.js';

/** One component of a key, and where in the world each of its values lies. */
interface Track {
  readonly component: number;
  readonly least: number;
  readonly most: number;
  readonly isTurn?: boolean;
  at(value: number): Point;
}

/** A track that shows shorter than this share of its length points at the eye, and cannot be followed. */
const LEAST_SHOWN = 0.2;
const ROUNDS = 24;
const TURN_STEPS = 36;

/** Degrees at even steps round a circle, from half a turn before `middle` to half a turn after it. */
const turnsFrom = (middle: number): number[] =>
  Array.from({ length: TURN_STEPS + 1 }, (_, i) => middle + 360 * (i / TURN_STEPS - 0.5));

export const worldPointOf = (handle: Handle): Point => pointFrom(handle.frame, pointOf(handle));

/** A size's own track, or that of a place along an axis of its frame. */
function trackOf(handle: Handle, axis: number): Track {
  const { frame, size } = handle;
  if (size)
    return { ...size, least: size.isTurn ? -Infinity : 0, at: (value) => pointFrom(frame, size.at(value)) };
  const at = (value: number): Point => pointFrom(frame, pointOf(handle).with(axis, value));
  return { component: axis, least: -Infinity, most: Infinity, at };
}

/** The circle on which a rotation's handle moves, in the world. */
export const ringOf = (handle: Handle): Point[] => turnsFrom(0).map(trackOf(handle, 0).at);

/** The world's units that a track goes for a unit of its value, and the pixels. */
function paceOf({ at }: Track, value: number, projection: Projection): { units: number; pixels: Point } {
  const nudge = 1e-6 * Math.max(Math.abs(value), projection.pixelSizeAt(at(value)) * 100);
  const [from, to] = [at(value), at(value + nudge)];
  const [start, end] = [from, to].map((point) => projection.pixelOf(point) ?? [NaN, NaN]);
  return { units: Math.hypot(...minus(to, from)) / nudge, pixels: minus(end, start).map((x) => x / nudge) };
}

/** The way in the picture in which a size grows, or a place goes along an axis. Undefined if that hardly shows. */
export function headingOf(handle: Handle, projection: Projection, axis = 0): Pixel | undefined {
  const track = trackOf(handle, axis);
  const { units, pixels } = paceOf(track, handle.value[track.component] ?? 0, projection);
  const length = Math.hypot(...pixels);
  // A circle that is seen from its edge has two values at each pixel.
  const shortest = handle.size?.isTurn
    ? Math.min(...turnsFrom(0).map((value) => Math.hypot(...paceOf(track, value, projection).pixels)))
    : length;
  const isShown = shortest * projection.pixelSizeAt(worldPointOf(handle)) > LEAST_SHOWN * units;
  return isShown ? [pixels[0] / length, pixels[1] / length] : undefined;
}

/** The value that shows nearest to a pixel, by Gauss and Newton: under perspective, a track's pace changes. */
function nearestOn(track: Track, start: number, goal: Pixel, projection: Projection): number {
  const pixelAt = (value: number) => projection.pixelOf(track.at(value));
  const missOf = (value: number): number => pixelsBetween(pixelAt(value) ?? [Infinity, Infinity], goal);
  const guesses = track.isTurn ? turnsFrom(start) : [start];
  let [value, share] = [guesses.reduce((best, next) => (missOf(next) < missOf(best) ? next : best)), 1];
  for (let round = 0; round < ROUNDS; round++) {
    const here = pixelAt(value);
    if (!here) break;
    const [[x, y], [right, down]] = [paceOf(track, value, projection).pixels, minus(goal, here)];
    const next = clamp(value + (share * (x * right + y * down)) / (x * x + y * y), track.least, track.most);
    // Towards a vanishing point it would run on for ever, for ever less.
    if (missOf(next) < pixelsBetween(here, goal) - 0.01) [value, share] = [next, 1];
    else share /= 2;
  }
  return value;
}

/** One unit long. At its own origin a handle points nowhere, so it stays. */
const directionOf = (moved: Point, before: Point): number[] =>
  Math.hypot(...moved) > 1e-6 * Math.hypot(...before) ? unit(moved).map((x) => snap(x, 0.001)) : [...before];

export interface Pull {
  /** Where the handle should show. */
  readonly goal: Pixel;
  /** Holds a place to this axis of its frame. */
  readonly axis?: number | undefined;
  /** Rounds ten times as coarsely. */
  readonly isCoarse?: boolean;
}

/** The key's new value. What moves is rounded to the power of ten that is about a pixel; the rest keeps its digits. */
export function follow(handle: Handle, { goal, axis, isCoarse }: Pull, projection: Projection): number[] {
  const start = worldPointOf(handle);
  const before = handle.size ? handle.value : pointOf(handle);
  const rounded = (value: number, track: Track): number => {
    const old = before[track.component];
    const pixel = projection.pixelSizeAt(start) / paceOf(track, old, projection).units;
    const step = track.isTurn ? 1 : 10 ** Math.floor(Math.log10(3 * pixel));
    const next = clamp(snap(value, isCoarse ? 10 * step : step), track.least, track.most);
    return Math.abs(value - old) >= step / 2 && Number.isFinite(next) ? next : old;
  };

  let after: number[];
  if (handle.size || axis !== undefined) {
    const track = trackOf(handle, axis ?? 0);
    const nearest = nearestOn(track, before[track.component], goal, projection);
    after = before.with(track.component, rounded(nearest, track));
  } else {
    const [right, down] = minus(goal, projection.pixelOf(start) ?? goal);
    const moved = sum(before, vectorInto(handle.frame, projection.move(start, right, down)));
    if (handle.isDirection) return directionOf(moved, before);
    after = moved.map((value, i) => rounded(value, trackOf(handle, i)));
  }
  // A point of two numbers stays one while it can.
  return after.length > handle.value.length && after[2] === 0 ? after.slice(0, 2) : after;
}
