import type { Field } from './field.js';

export type Key = readonly [life: number, value: readonly number[]];
/** Straight lines through keys, over a life. Two keys at one life make a step. */
export type Track = readonly Key[];
export type Ease = (life: number) => number;

const MAX_KEYS = 1000;
const SAMPLES = 1000;
/** How far an eased track may stray, as a share of its range. */
const TOLERANCE = 0.002;

export const constant = (...value: number[]): Track => [[0, value]];

export const isConstant = (track: Track): boolean =>
  track.every(([, value]) => value.every((x, i) => x === track[0][1][i]));

function between([start, from]: Key, [end, to]: Key, life: number): readonly number[] {
  return end > start ? from.map((x, i) => x + ((to[i] - x) * (life - start)) / (end - start)) : from;
}

/** At a step, this is the value before it unless `isAfter`. */
export function valueAt(track: Track, life: number, isAfter = false): readonly number[] {
  const next = track.findIndex(([time]) => (isAfter ? time > life : time >= life));
  if (next < 0) return track[track.length - 1][1];
  return next === 0 ? track[0][1] : between(track[next - 1], track[next], life);
}

export const readScalar = (field: Field): number[] => [field.number()];

/** Red, green and blue, to 255. Pixi skips the alpha at the start of eight digits. */
export function readColor(field: Field): number[] {
  const digits = /^(?:#|0x)?([\da-f]{2})??([\da-f]{6})$/i.exec(field.text());
  if (!digits) field.refuse('expected a colour of six hexadecimal digits, such as "ff8800"');
  if (digits[1]) field.lose('approximated', 'the first two of the eight digits are ignored, as in Pixi');
  return [0, 2, 4].map((at) => parseInt(digits[2].slice(at, at + 2), 16));
}

/** Quadratic Béziers, each over an equal share of the life. */
export function readEase(field: Field): Ease | undefined {
  if (!field.exists) return undefined;
  const arcs = field.items(1).map((arc) => ['s', 'cp', 'e'].map((key) => arc.get(key).number()));
  field.lose('approximated', `baked into curves, to within ${TOLERANCE * 100}% of each one's range`);
  return (life) => {
    const arc = Math.max(0, Math.min(Math.floor(life * arcs.length), arcs.length - 1));
    const [[start, control, end], t] = [arcs[arc], life * arcs.length - arc];
    return (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t * t * end;
  };
}

/** Douglas and Peucker: keeps the keys that a straight line would miss. */
function simplified(keys: Track, tolerance: number): Track {
  const [first, last] = [keys[0], keys[keys.length - 1]];
  const misses = keys.map(([life, value]) =>
    Math.max(...between(first, last, life).map((x, i) => Math.abs(x - value[i]))),
  );
  const worst = misses.indexOf(Math.max(...misses));
  if (misses[worst] <= tolerance || worst === 0 || worst === keys.length - 1) return [first, last];
  return [
    ...simplified(keys.slice(0, worst + 1), tolerance),
    ...simplified(keys.slice(worst), tolerance).slice(1),
  ];
}

function sampled(valueOf: (life: number) => readonly number[]): Track {
  const keys = Array.from({ length: SAMPLES + 1 }, (_, i): Key => [i / SAMPLES, valueOf(i / SAMPLES)]);
  const ranges = keys[0][1].map((_, i) => {
    const values = keys.map(([, value]) => value[i]);
    return Math.max(...values) - Math.min(...values);
  });
  return simplified(keys, TOLERANCE * Math.max(...ranges));
}

/** A `{ start, end }` or a `{ list }`, with the emitter's ease and then its own baked in. */
export function readTrack(field: Field, read: (value: Field) => number[], lifeEase?: Ease): Track {
  const list = field.get('list');
  const keys: Key[] = list.exists
    ? list.items(1).map((key) => [key.get('time').number(), read(key.get('value'))])
    : ['start', 'end'].map((end, life) => [life, read(field.get(end))]);
  if (keys.length > MAX_KEYS) list.refuse(`the list has more than ${MAX_KEYS} keys`);
  if (keys.some(([life], i) => i > 0 && life < keys[i - 1][0])) list.refuse('the times are not in order');
  const isStepped = list.exists && field.get('isStepped').flag();
  const ownEase = list.exists ? readEase(field.get('ease')) : undefined;
  if (isConstant(keys)) return constant(...keys[0][1]);

  // Where the second key ends the life, Pixi draws one line, whatever the times and `isStepped` say.
  const isLine = keys[1][0] >= 1;
  let track: Track = keys;
  if (isLine) track = keys.slice(0, 2).map(([, value], life) => [life, value]);
  else if (isStepped) track = keys.flatMap((key, i): Key[] => (i ? [[key[0], keys[i - 1][1]], key] : [key]));
  // Pixi carries the first line on backwards, and a single one both ways.
  const at = (life: number): readonly number[] =>
    isLine || life < track[0][0] ? between(track[0], track[1], life) : valueAt(track, life);

  if (lifeEase ?? ownEase)
    return sampled((life) => at([lifeEase, ownEase].reduce((t, ease) => ease?.(t) ?? t, life)));
  return [[0, at(0)], ...track.filter(([life]) => life > 0 && life < 1), [1, at(1)]];
}
