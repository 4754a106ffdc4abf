// three.quarks' generators of colours.
import type { Term, Value } from '../../compiler/modules/values/schema.js';
import { keysAt, type Track, trackAt } from '../shared/keyframes.js';
import type { Reader } from '../shared/reader.js';
import { between } from '../shared/values.js';
import { someItems } from './lists.js';
import type { Scalar } from './terms.js';

/** Turns red, green, blue and alpha into what the effect is to hold. */
export type Paint = (color: readonly number[]) => Term;

export interface ColorUse {
  /** Where a gradient is read. Asked only if there is one. */
  over(): Scalar;
  /** It is read each frame, and not once at birth. */
  readonly isLive: boolean;
  readonly paint: Paint;
}

const channelsOf = (field: Reader, names = 'rgba'): number[] =>
  [...names].map((name) => field.get(name).number(name === 'a' ? 1 : undefined));

function readKeys(field: Reader, read: (value: Reader) => number[]): Track {
  field.get('type').text('');
  field.get('subType').text('');
  const keys = someItems(field.get('keys'));
  return keys
    .map((key) => [key.get('pos').number(), read(key.get('value'))] as const)
    .sort(([a], [b]) => a - b);
}

/** Colours and alphas, which have stops of their own. */
function readGradient(field: Reader): [Track, Track] {
  field.get('type').text('');
  if (!field.get('functions').exists)
    return [
      readKeys(field.get('color'), (value) => channelsOf(value, 'rgb')),
      readKeys(field.get('alpha'), (value) => [value.number()]),
    ];
  // The old form is a list of ranges, of which only the last one's end counts.
  const ranges = someItems(field.get('functions'));
  const ends = ranges.map((range) => ['a', 'b'].map((end) => channelsOf(range.get('function').get(end))));
  ranges.forEach((range) => range.get('function').get('type').text(''));
  const stops = [
    ...ranges.map((range, i) => [range.get('start').number(), ends[i][0]] as const),
    [1, ends.at(-1)![1]] as const,
  ].sort(([a], [b]) => a - b);
  return [stops.map(([at, color]) => [at, color.slice(0, 3)]), stops.map(([at, color]) => [at, [color[3]]])];
}

function gradientOf(field: Reader, use: ColorUse): Value {
  const tracks = readGradient(field);
  const colorAt = (at: number, isAfter: boolean): Term =>
    use.paint(tracks.flatMap((stops) => trackAt(stops, at, isAfter)));
  const curve = keysAt(
    tracks.flat().map(([at]) => at),
    colorAt,
  );
  if (curve.every(([, color]) => `${color}` === `${curve[0][1]}`)) return curve[0][1];
  const over = use.over();
  if (typeof over === 'number') return colorAt(over > 1 ? 0 : over, true);
  return { curve, ...(over !== 'life' && { over }) };
}

export function readColor(field: Reader, use: ColorUse): Value {
  const white = (): Term => use.paint([1, 1, 1, 1]);
  if (!field.exists) return white();

  const type = field.get('type').text();
  switch (type) {
    case 'ConstantColor':
      return use.paint(channelsOf(field.get('color')));
    case 'ColorRange':
    case 'RandomColor': {
      const [a, b] = ['a', 'b'].map((end) => use.paint(channelsOf(field.get(end))));
      if (type === 'ColorRange' || !use.isLive) return between(a, b);
      // It is drawn anew in each frame.
      const over = 'fract(43.7585 * sin(floor(60 * age) * 12.9898 + random(0, 100)))';
      return { curve: [a, b].map((color, at) => [at, color] as const), over };
    }
    case 'Gradient':
      return gradientOf(field, use);
    case 'RandomColorBetweenGradient':
      return between(gradientOf(field.get('gradient1'), use), gradientOf(field.get('gradient2'), use));
    default:
      field.lose('dropped', 'three.quarks has no such kind of colour, and takes it for white');
      return white();
  }
}
