import { checkName, isRecord, PIXEL_NAMES, type Path } from 'iskra/tools';
import { data, oneStep, removeEntry, renameKey, setValue, valueAt } from '../../document/document.js';
import { drawPathOf } from '../../document/draw-paths.js';
import { paramValues } from '../../state.js';
import { writeKey } from './companions.js';
import { membersOf } from './family.js';
import { asWritten, emitterField, optionOf, type Field } from './field.js';
import { toExpression } from './to-expression.js';
import { isHex, isNumber, isValue } from './value.js';

/** Every text that the schema reads as an expression, with its place. */
function* expressionsIn(field: Field | undefined, value: unknown, path: Path): Generator<[Path, string]> {
  if (field?.kind === 'value' && typeof value === 'string' && path.at(-1) !== 'easing') yield [path, value];
  if (!field || typeof value !== 'object' || value === null) return;
  const owner =
    field.kind === 'variants' && isRecord(value) ? optionOf(field, value) : asWritten(field, value);
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const next =
      owner?.kind === 'object'
        ? owner.fields.get(key as string)
        : owner && 'item' in owner
          ? owner.item
          : owner;
    if (next?.kind !== 'numbers') yield* expressionsIn(next, inner, [...path, key]);
  }
}

/** Those of an emitter, or of the part of it at `under`. */
function expressionsOf(emitter: number, under: Path = []): [Path, string][] {
  const root = ['emitters', emitter];
  return [...expressionsIn(emitterField, valueAt(root), root)].filter(([path]) =>
    under.every((key, i) => key === path[i]),
  );
}

/** A whole name: not a swizzle, a function, a colour's digits or a number's exponent. */
const NAME = /(?<![\p{L}\d_.#])(?:parent\.)?[\p{L}_][\p{L}\d_]*(?![\p{L}\d_]|\s*\()/gu;

/**
 * Writes `name` for `old`, or `whole` for an expression that is nothing else. Maps have names of their own, which an
 * expression holds only as the first argument of `sample`.
 */
function follow(emitter: number, old: string, name: string, mapsIn?: Path, whole: unknown = name): void {
  const isMap = mapsIn !== undefined;
  for (const [path, text] of expressionsOf(emitter, mapsIn)) {
    // In a material these names are the pixel's.
    if (!isMap && path[drawPathOf(path).length] === 'material' && PIXEL_NAMES.includes(old)) continue;
    const changed = text.replace(NAME, (found, at: number) =>
      found === old && /\bsample\s*\(\s*$/.test(text.slice(0, at)) === isMap ? name : found,
    );
    if (changed !== text) setValue(path, text.trim() === old && path.at(-1) !== 'over' ? whole : changed);
  }
}

/** The keys of a material's modules that name one of the maps. */
const MAP_KEYS = ['map', 'normalMap'];

/** The text with white in place of each `sample` of a map. */
function withoutSamples(text: string, map: string): string {
  const call = [...text.matchAll(/\bsample\s*\(\s*([\p{L}\d_]+)/gu)].find(([, name]) => name === map);
  if (!call) return text;
  let [end, depth] = [call.index + call[0].length, 1];
  for (; depth > 0 && end < text.length; end++) depth += { '(': 1, ')': -1 }[text[end]] ?? 0;
  return `${text.slice(0, call.index)}vec4(1, 1, 1, 1)${withoutSamples(text.slice(end), map)}`;
}

/** With no `name`, the map has been removed. */
function followMap(draw: Path, old: string, name?: string): void {
  const list = [...draw, 'material'];
  const modules = valueAt(list);
  for (const [i, module] of Array.isArray(modules) ? modules.entries() : []) {
    for (const key of MAP_KEYS) if (module?.[key] === old) writeKey([...list, i, key], name);
  }
  if (name) return follow(draw[1] as number, old, name, draw);
  for (const [path, text] of expressionsOf(draw[1] as number, draw))
    setValue(path, withoutSamples(text, old));
}

/** Rewrites the uses of a param or an attribute. A child has `inChild` for its parent's. */
function followValue(path: Path, text: string, inChild: string, whole?: unknown): void {
  const old = path.at(-1) as string;
  const members = membersOf(data.peek());
  const owner = path[0] === 'emitters' ? members[path[1] as number] : undefined;
  for (const { index, parentName } of members) {
    if (!owner || owner.index === index) follow(index, old, text, undefined, whole);
    else if (parentName === owner.name) follow(index, `parent.${old}`, inChild, undefined, whole);
  }
}

const keysAt = (path: Path): string[] => {
  const value = valueAt(path);
  return isRecord(value) ? Object.keys(value) : [];
};

/** The names that a new entry of this dictionary must keep clear of. */
export function namesInUse(dictionary: Path): string[] {
  if (dictionary.at(-1) === 'maps') return keysAt(dictionary);
  const attributes =
    dictionary[0] === 'params'
      ? membersOf(data.peek()).map(({ index }) => ['emitters', index, 'attributes'])
      : [dictionary];
  return [['params'], ...attributes].flatMap(keysAt);
}

/** Renames a param, an attribute or a map, also where it is used. Gives the reason if the name cannot be had. */
export function renameEntry(path: Path, name: string): string | undefined {
  const old = path.at(-1) as string;
  if (name === old) return undefined;
  let reason = namesInUse(path.slice(0, -1)).includes(name) ? `"${name}" is already in use` : undefined;
  checkName([name], ({ message }) => (reason = message));
  if (reason) return reason;
  oneStep(() => {
    renameKey(path, name);
    if (path.at(-2) === 'maps') return followMap(drawPathOf(path), old, name);
    followValue(path, name, `parent.${name}`);
    const moved = Object.entries(paramValues.peek()).map(([key, value]) => [key === old ? name : key, value]);
    if (path[0] === 'params') paramValues.value = Object.fromEntries(moved);
  });
  return undefined;
}

/** Removes a param, an attribute or a map. Where it is used, its value takes its place, which for a map is white. */
export function removeNamed(path: Path): void {
  const value = valueAt(path[0] === 'params' ? [...path, 'default'] : path);
  oneStep(() => {
    removeEntry(path);
    if (path.at(-2) === 'maps') return followMap(drawPathOf(path), path.at(-1) as string);
    if (!isValue(value)) return;
    const printed = toExpression(value, false);
    const text = /^([\d.]+|\w+\([^()]*\))$/.test(printed) ? printed : `(${printed})`;
    // Some keys take a negative number only as an expression.
    const isPlain = isHex(value) || [value].flat().every((x) => isNumber(x) && x >= 0);
    followValue(path, text, text, isPlain ? value : printed);
  });
}
