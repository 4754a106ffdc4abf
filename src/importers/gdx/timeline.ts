import { keysAt } from '../shared/keyframes.js';
import { call, minus, over, plus, times, type Term } from './terms.js';

type Point = readonly [place: number, value: number];

/** Straight lines between points, in order from place 0. It holds its last value. Two at one place make a step. */
export type Timeline = readonly Point[];

/** The value at `place`, or just before it. */
export function valueAt(points: Timeline, place: number, justBefore = false): number {
  const next = points.findIndex(([at], i) => i > 0 && (justBefore ? at >= place : at > place));
  if (next < 0) return points[points.length - 1][1];
  const [[start, from], [end, to]] = [points[next - 1], points[next]];
  return end > start && end !== place ? from + ((to - from) * (place - start)) / (end - start) : to;
}

/** Cut to 0..1. Before its first point libGDX carries the first line on backwards. */
export function timelineOf(places: readonly number[], values: readonly number[]): Timeline {
  const points = places.map((place, i): Point => [place, values[i]]);
  const cut: Point[] = [[0, valueAt(points, 0)], ...points.filter(([place]) => place > 0 && place < 1)];
  if (places[places.length - 1] >= 1) cut.push([1, valueAt(points, 1, true)]);
  while (cut.length > 1 && cut[cut.length - 1][1] === cut[cut.length - 2][1]) cut.pop();
  return cut;
}

export const isLevel = (points: Timeline): boolean => points.length === 1;

export function meanOf(points: Timeline): number {
  const area = ([start, from]: Point, [end, to]: Point): number => ((end - start) * (from + to)) / 2;
  return points.reduce((sum, point, i) => sum + area(point, points[i + 1] ?? [1, point[1]]), 0);
}

/** At most `most` points, evenly spaced. */
export function thinned(points: Timeline, most: number): Timeline {
  if (points.length <= most) return points;
  return Array.from({ length: most }, (_, i) => [i / (most - 1), valueAt(points, i / (most - 1))]);
}

/** The value as an expression of `at`: the first, and each line's change times the share of it that has passed. */
export function expressionOf(points: Timeline, at: Term): Term {
  if (typeof at === 'number') return valueAt(points, at);
  return points.slice(1).reduce<Term>((sum, [end, to], i) => {
    const [start, from] = points[i];
    const share =
      end > start ? call('clamp', over(minus(at, start), end - start), 0, 1) : call('step', end, at);
    return plus(sum, times(to - from, share));
  }, points[0][1]);
}

/** Every place at which any of the timelines bends or steps, with the values of all of them there. */
export function merged(timelines: readonly Timeline[]): [place: number, values: number[]][] {
  const places = timelines.flat().map(([place]) => place);
  return keysAt(places, (place, isAfter) => timelines.map((each) => valueAt(each, place, !isAfter)));
}
