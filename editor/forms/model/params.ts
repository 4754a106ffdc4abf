import { batch, computed, effect } from '@preact/signals';
import type { ParamValue } from 'iskra';
import { isRecord } from 'iskra/tools';
import { setValue, valueAt } from '../../document/document.js';
import { paramValues } from '../../state.js';
import type { Names } from './evaluate.js';
import { uniqueName } from './family.js';
import type { Limits } from './field.js';
import { within } from './numbers.js';
import { namesInUse } from './rename.js';
import { successorOf } from './selection.js';
import { componentsOf, isHex, isNumber, isNumbers, resized, termOf } from './value.js';

export interface Param {
  readonly name: string;
  readonly description?: string;
  readonly initial: ParamValue;
  /** For each component. */
  readonly limits: readonly Limits[];
}

const isParamValue = (value: unknown): value is ParamValue =>
  isNumber(value) || isHex(value) || (isNumbers(value) && value.length >= 2 && value.length <= 4);
const numbersOf = (value: ParamValue): readonly number[] => componentsOf(value) ?? [];

/** Those of the file's params that have a usable default. */
export const params = computed((): Param[] => {
  const all = valueAt(['params']);
  return Object.entries(isRecord(all) ? all : {}).flatMap(([name, file]) => {
    if (!isRecord(file) || !isParamValue(file.default)) return [];
    const size = numbersOf(file.default).length;
    const ends = (limit: unknown, none: number) =>
      resized(isParamValue(limit) ? numbersOf(limit) : [none], size);
    const [least, most] = [ends(file.min, -Infinity), ends(file.max, Infinity)];
    const description = typeof file.description === 'string' ? file.description : undefined;
    return {
      name,
      description,
      initial: file.default,
      limits: least.map((_, i) => ({ least: least[i], most: most[i] })),
    };
  });
});

export const paramDefaults = computed(
  (): Names => new Map(params.value.map(({ name, initial }) => [name, numbersOf(initial)])),
);

/** Where its slider has been moved to, if it has. */
export const triedValue = (name: string): ParamValue | undefined =>
  Object.hasOwn(paramValues.value, name) ? paramValues.value[name] : undefined;

/** `undefined` goes back to the default. */
export function tryValue(name: string, value: ParamValue | undefined): void {
  const others = Object.entries(paramValues.peek()).filter(([key]) => key !== name);
  paramValues.value = Object.fromEntries(value === undefined ? others : [...others, [name, value]]);
}

export function makeDefault(name: string): void {
  const value = triedValue(name);
  if (value === undefined) return;
  batch(() => {
    setValue(['params', name, 'default'], value);
    tryValue(name, undefined);
  });
}

export const NEW_PARAMS = {
  Number: ['amount', { default: 1, min: 0, max: 2 }],
  Colour: ['tint', { default: '#ffffff' }],
  Vector: ['offset', { default: [0, 0, 0], min: -1, max: 1 }],
} as const;

export function addParam(kind: keyof typeof NEW_PARAMS): string {
  const [wanted, param] = NEW_PARAMS[kind];
  const name = uniqueName(wanted, namesInUse(['params']));
  setValue(['params', name], param);
  return name;
}

function withinLimits(value: ParamValue, { limits }: Param): ParamValue {
  if (typeof value === 'string') return value;
  return termOf(resized(numbersOf(value), limits.length).map((x, i) => within(x, limits[i])));
}

/** A slider follows its param's name and limits. It would hide a new default, so then it lets go. */
export function followParams(): () => void {
  let last: Param[] = [];
  return effect(() => {
    const [before, now] = [last, params.value];
    last = now;
    const [oldNames, names] = [before, now].map((all) => all.map(({ name }) => name));
    const kept = Object.entries(paramValues.peek()).flatMap(([name, value]) => {
      const old = before.find((param) => param.name === name);
      const param = now[names.indexOf(successorOf(name, oldNames, names) ?? name)];
      const isStale = !param || (old && `${old.initial}` !== `${param.initial}`);
      return isStale ? [] : [[param.name, withinLimits(value, param)]];
    });
    const values = Object.fromEntries(kept);
    if (JSON.stringify(values) !== JSON.stringify(paramValues.peek())) paramValues.value = values;
  });
}
