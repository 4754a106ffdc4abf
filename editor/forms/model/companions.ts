// Keys that need or exclude one another. A form that writes one sees to the others, so that the effect still loads.
import { oneStep, setValue, valueAt, type Path } from '../../document/document.js';
import { drawPathOf } from '../../document/draw-paths.js';

/** `owner` is the object or the list in which `value` has just been written. */
type Rule = (owner: Path, value: unknown) => void;

const needs =
  (key: string, starter: unknown): Rule =>
  (owner) => {
    if (valueAt([...owner, key]) === undefined) writeKey([...owner, key], starter);
  };
const excludes =
  (...keys: string[]): Rule =>
  (owner) =>
    keys.forEach((key) => setValue([...owner, key], undefined));
const unless =
  (wanted: unknown, rule: Rule): Rule =>
  (owner, value) =>
    value !== wanted && rule(owner, value);

/** Whether the emitter that a key lies in is born at a parent's event, and not along its way. */
export const isBornAtEvent = (path: Path): boolean =>
  (valueAt([...path.slice(0, 2), 'from', 'on']) ?? 'follow') !== 'follow';

/** The births at an event must come to an end. */
function endSpawn(path: Path): void {
  if (!isBornAtEvent(path)) return;
  const spawn = [...path.slice(0, 2), 'spawn'];
  const { rate, bursts, cycle } = (valueAt(spawn) ?? {}) as Record<string, unknown>;
  const isEndless = Array.isArray(bursts) && bursts.some((burst) => burst?.every && !burst.repeats);
  if (rate || isEndless) needs('duration', 1)(spawn, undefined);
  if (cycle) needs('cycles', 2)(spawn, undefined);
}

const BLENDS = new Map<unknown, string>([
  ['distort', 'distort'],
  ['additive', 'alpha'],
]);

function blendForMaterial(path: Path): void {
  const draw = drawPathOf(path);
  const modules = valueAt([...draw, 'material']);
  const blend = [modules]
    .flat()
    .map((module) => BLENDS.get((module as { type?: unknown } | null)?.type))
    .findLast(Boolean);
  if (blend) setValue([...draw, 'blend'], blend);
}

/** With neither a map nor the noise, it has nothing to place. */
function noiseForDistortion(module: Path): void {
  const { type, map } = valueAt(module) as Record<string, unknown>;
  if (type === 'distort' && !map) setValue([...module, 'noise'], true);
}

/** By the end of the key's path, less its indices. */
const RULES: [RegExp, Rule][] = [
  [/ shape count$/, (shape) => setValue([...shape, 'spacing'], 'even')],
  [/ shape spacing$/, unless('even', excludes('count'))],
  [/ shape mesh$/, excludes('vertices', 'triangles')],
  [/ shape (vertices|triangles)$/, excludes('mesh', 'tint')],
  [
    / shape triangles$/,
    needs('vertices', [
      [-1, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
    ]),
  ],
  [/ shape vertices$/, needs('triangles', [[0, 1, 2]])],
  [/ flipbook frames$/, excludes('columns', 'rows', 'count')],
  [/ flipbook (columns|rows|count)$/, excludes('frames')],
  [/ flipbook frame$/, excludes('play', 'fps')],
  [/ flipbook fps$/, excludes('frame', 'play')],
  [/ flipbook play$/, excludes('frame')],
  [/ flipbook play$/, unless('rate', excludes('fps'))],
  [/ spawn cycles$/, needs('cycle', 1)],
  [/ bursts repeats$/, needs('every', 0.5)],
  [/ (spawn rate|spawn cycle|bursts every|from on)$/, endSpawn],
  [/^emitters from$/, needs('spawn', { rate: 20 })],
  [/^emitters wrap$/, excludes('space')],
  [/ draw to$/, (draw) => valueAt([...draw, 'type']) === 'links' && needs('reach', 1)(draw, undefined)],
  [/ draw plane$/, excludes('across')],
  [/ draw across$/, excludes('plane')],
  [/ draw material( type)?$/, blendForMaterial],
  [/ material map$/, excludes('noise')],
  [/ material noise$/, unless(false, excludes('map'))],
  [/ material (tile|scroll|offset)$/, noiseForDistortion],
];

/** A key's path less its indices, such as "emitters draw material map". */
export const placeOf = (path: Path): string => path.filter((key) => typeof key === 'string').join(' ');

/** Sets what goes with a key that has just been written. */
export function settle(path: Path): void {
  const [place, value] = [placeOf(path), valueAt(path)];
  if (value === undefined) return;
  const owner = path.slice(
    0,
    path.findLastIndex((key) => typeof key === 'string'),
  );
  for (const [pattern, rule] of RULES) if (pattern.test(place)) rule(owner, value);
}

export function writeKey(path: Path, value: unknown): void {
  oneStep(() => {
    setValue(path, value);
    settle(path);
  });
}
