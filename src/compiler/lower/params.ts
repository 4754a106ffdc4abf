import type { Finding } from '../../messages/errors.js';
import type { ParamFile, ParamValue } from '../schema/effect.js';
import { typeName } from '../../messages/wording.js';
import { parseHexColor } from '../../math/color.js';
import { checkName } from './names.js';

export interface Param {
  /** Where its first component lies among the words of all params. */
  readonly offset: number;
  readonly default: readonly number[];
  readonly min: readonly number[];
  readonly max: readonly number[];
}

export type Params = ReadonlyMap<string, Param>;

/** Undefined for text that is no colour. */
export function componentsOf(value: ParamValue): readonly number[] | undefined {
  if (typeof value === 'string') return parseHexColor(value);
  return typeof value === 'number' ? [value] : value;
}

export function layOutParams(
  declared: Record<string, ParamFile>,
  report: (finding: Finding) => void,
): Params {
  const params = new Map<string, Param>();
  let offset = 0;
  for (const [name, file] of Object.entries(declared)) {
    checkName(['params', name], report);
    const refuse = (key: string, message: string): void => report({ path: ['params', name, key], message });
    const initial = componentsOf(file.default) as readonly number[];
    const limit = (key: 'min' | 'max', none: number): number[] => {
      const given = componentsOf(file[key] ?? none) as readonly number[];
      if (given.length === 1 || given.length === initial.length)
        return initial.map((_, i) => given[i] ?? given[0]);
      refuse(key, `the default is ${typeName(initial.length)}, but this is ${typeName(given.length)}`);
      return initial.map(() => none);
    };
    const [min, max] = [limit('min', -Infinity), limit('max', Infinity)];
    if (min.some((low, i) => low > max[i])) refuse('min', 'min is greater than max');
    else if (initial.some((x, i) => x < min[i] || x > max[i]))
      refuse('default', 'the default lies outside min and max');
    params.set(name, { offset, default: [...initial], min, max });
    offset += initial.length;
  }
  return params;
}

/** One word for each component of each param. */
export function wordsOf(params: Params, which: 'default' | 'min' | 'max'): number[] {
  return [...params.values()].flatMap((param) => param[which]);
}
