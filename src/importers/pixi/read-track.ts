import { interpolate, trackAt, type Keyframe, type Track } from '../shared/keyframes.js';
import type { Field } from './field.js';
import { steady, type Varied } from './settings.js';
import { constant, isConstant, sampled } from './track.js';

export type Ease = (life: number) => number;

const MAX_KEYS = 1000;

export const readScalar = (field: Field): number[] => [field.number()];

/** Red, green and blue, to 255. Pixi skips the alpha at the start of eight digits. */
export function readColor(field: Field): number[] {
  const digits = /^(?:#|0x)?([\da-f]{2})??([\da-f]{6})$/i.exec(field.text());
  if (!digits) field.refuse('expected a colour of six hexadecimal digits, such as "ff8800"');
  // Pixi ignores the first two of eight digits.
  return [0, 2, 4].map((at) => parseInt(digits[2].slice(at, at + 2), 16));
}

/** Quadratic Béziers, each over an equal share of the life. */
export function readEase(field: Field): Ease | undefined {
  if (!field.exists) return undefined;
  const arcs = field.items(1).map((arc) => ['s', 'cp', 'e'].map((key) => arc.get(key).number()));
  return (life) => {
    const arc = Math.max(0, Math.min(Math.floor(life * arcs.length), arcs.length - 1));
    const [[start, control, end], t] = [arcs[arc], life * arcs.length - arc];
    return (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t * t * end;
  };
}

/** A `{ start, end }` or a `{ list }`, with the emitter's ease and then its own baked in. */
export function readTrack(field: Field, read: (value: Field) => number[], lifeEase?: Ease): Track {
  const list = field.get('list');
  const keys: Keyframe[] = list.exists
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
  else if (isStepped)
    track = keys.flatMap((key, i): Keyframe[] => (i ? [[key[0], keys[i - 1][1]], key] : [key]));
  // Pixi carries the first line on backwards, and a single one both ways.
  const at = (life: number): readonly number[] =>
    isLine || life < track[0][0] ? interpolate(track[0], track[1], life) : trackAt(track, life);

  if (lifeEase ?? ownEase)
    return sampled((life) => at([lifeEase, ownEase].reduce((t, ease) => ease?.(t) ?? t, life)));
  return [[0, at(0)], ...track.filter(([life]) => life > 0 && life < 1), [1, at(1)]];
}

export function readVaried(field: Field, leastFactor: Field, ease?: Ease): Varied {
  const [track, least] = [readTrack(field, readScalar, ease), leastFactor.number(1)];
  const [[, [first]]] = track;
  return isConstant(track) ? steady([first * least, first]) : { track, factor: [least, 1] };
}
