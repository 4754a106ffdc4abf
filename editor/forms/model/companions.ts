// Keys that need or exclude one another. A form that writes one sees to the others, so that the effect still loads.
import { data, oneStep, setValue, valueAt, type Path } from '../../document/document.js';
import { drawPathOf } from '../../document/draw-paths.js';
import { membersOf } from './family.js';
import { orderParam, trimParam } from './param-limits.js';
import { isNumber } from './value.js';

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
  if (valueAt([...spawn, 'perDistance']) !== undefined) writeKey([...spawn, 'perDistance'], undefined);
}

/** A child must make births in some way. */
function birthsForChild(spawn: Path): void {
  const isChild = valueAt([...spawn.slice(0, 2), 'from']) !== undefined;
  if (isChild && ['rate', 'bursts', 'perDistance'].every((key) => valueAt([...spawn, key]) === undefined))
    writeKey([...spawn, 'rate'], 20);
}

const BLENDS = new Map<unknown, string>([
  ['distort', 'distort'],
  ['additive', 'alpha'],
]);

/** The types of the material's modules, in the drawing that a key lies in. */
const materialTypesAt = (path: Path): unknown[] =>
  [valueAt([...drawPathOf(path), 'material'])]
    .flat()
    .map((module) => (module as { type?: unknown } | null)?.type);

/** The only blend that the drawing's material allows, if it needs one. */
export const neededBlend = (path: Path): string | undefined =>
  materialTypesAt(path)
    .map((type) => BLENDS.get(type))
    .findLast(Boolean);

function blendForMaterial(path: Path): void {
  const blend = neededBlend(path);
  if (blend) setValue([...drawPathOf(path), 'blend'], blend);
}

/** Whether a list may get a module of this type, in place of the one at `index` or as a new one. */
export function takesModule(list: Path, type: string, index = -1): boolean {
  if (list.at(-1) !== 'material') return true;
  const others = materialTypesAt(list).filter((_, i) => i !== index);
  if (type === 'lit') return !others.includes(type);
  return !BLENDS.has(type) || others.every((other) => other === type || !BLENDS.has(other));
}

/** The keys that place a map go with it. */
function trimTiling(module: Path): void {
  const { type, map, noise, normalMap } = (valueAt(module) ?? {}) as Record<string, unknown>;
  if (type === 'distort' ? !map && !noise : type === 'lit' && !normalMap)
    excludes('tile', 'scroll', 'offset', 'normalScale')(module, undefined);
}

function trimForMesh(draw: Path): void {
  if (valueAt([...draw, 'type']) !== 'mesh') return;
  for (const i of materialTypesAt(draw).keys()) setValue([...draw, 'material', i, 'roundness'], undefined);
}

/** One end that passes the other takes it along. */
const pushes =
  (key: string, limit: (a: number, b: number) => number): Rule =>
  (owner, value) => {
    const other = valueAt([...owner, key]);
    if (isNumber(other) && isNumber(value)) setValue([...owner, key], limit(other, value));
  };

/** A child that is born at collisions needs a parent that has something to collide with. */
function colliderForChild(from: Path): void {
  const { emitter, on } = (valueAt(from) ?? {}) as Record<string, unknown>;
  const parent = membersOf(data.peek()).find(({ name }) => name === emitter);
  if (on === 'collision' && parent && !valueAt(['emitters', parent.index, 'colliders', 0]))
    setValue(['emitters', parent.index, 'colliders'], [{ type: 'plane' }]);
}

function childrenWithoutColliders(emitter: Path): void {
  const members = membersOf(data.peek());
  for (const { index, parentName, event } of members)
    if (event === 'collision' && parentName === members[emitter[1] as number].name)
      setValue(['emitters', index, 'from', 'on'], 'death');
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
  [/ material (noise|type)$/, trimTiling],
  [/ draw type$/, trimForMesh],
  [/ draw type$/, blendForMaterial],
  [/ draw sizeUnit$/, unless('world', excludes('axis', 'facing', 'plane', 'across'))],
  [/ draw (axis|facing|plane|across)$/, unless('plane', excludes('sizeUnit'))],
  [/ draw minSize$/, pushes('maxSize', Math.max)],
  [/ draw maxSize$/, pushes('minSize', Math.min)],
  [/ forces keep$/, excludes('dampen')],
  [/ forces dampen$/, excludes('keep')],
  [/^emitters space$/, unless('world', excludes('wrap'))],
  [/^emitters from (on|emitter)$/, colliderForChild],
  ...['min', 'default', 'max'].map((key): [RegExp, Rule] => [
    new RegExp(`^params .* ${key}$`),
    (param) => orderParam(param, key),
  ]),
];

/** The same for a key that has been removed. */
const RULES_OF_REMOVAL: [RegExp, Rule][] = [
  [/ shape spacing$/, excludes('count')],
  [/ shape (mesh|vertices|triangles)$/, (shape) => writeKey([...shape, 'mesh'], 'cube')],
  [/ spawn (rate|bursts|perDistance)$/, birthsForChild],
  [/ spawn cycle$/, excludes('cycles')],
  [/ bursts every$/, excludes('repeats')],
  [/ (spawn duration|spawn cycles|bursts repeats)$/, endSpawn],
  [/ draw reach$/, excludes('to')],
  [/ draw blend$/, blendForMaterial],
  [/ material (map|noise|normalMap)$/, trimTiling],
  [
    / arrive (target|shape)$/,
    (arrive) => !valueAt([...arrive, 'shape']) && needs('target', [0, 0, 0])(arrive, undefined),
  ],
  [/^emitters colliders$/, childrenWithoutColliders],
  [/^params .* space$/, trimParam],
];

/** A key's path less its indices, such as "emitters draw material map". */
export const placeOf = (path: Path): string => path.filter((key) => typeof key === 'string').join(' ');

/** Sets what goes with a key that has just been written or removed. */
export function settle(path: Path): void {
  const [place, value] = [placeOf(path), valueAt(path)];
  const owner = path.slice(
    0,
    path.findLastIndex((key) => typeof key === 'string'),
  );
  for (const [pattern, rule] of value === undefined ? RULES_OF_REMOVAL : RULES)
    if (pattern.test(place)) rule(owner, value);
}

/** `undefined` removes the key. */
export function writeKey(path: Path, value: unknown): void {
  oneStep(() => {
    setValue(path, value);
    settle(path);
  });
}
