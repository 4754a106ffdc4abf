// A param's default lies between its min and its max, and its size decides which other keys it may have.
import { setValue, valueAt, type Path } from '../../document/document.js';
import { componentsOf, isHex, isNumber, isNumbers, resized, termOf, type Term } from './value.js';

export function numbersAt(path: Path): readonly number[] | undefined {
  const value = valueAt(path);
  return isNumber(value) || isNumbers(value) || isHex(value) ? componentsOf(value as Term) : undefined;
}

/** Whether a param, as it is, may have `space`, `pointer` or `viewSize`. */
export function paramTakes(param: Path, key: string): boolean {
  const size = numbersAt([...param, 'default'])?.length;
  const isWorld = valueAt([...param, 'space']) !== undefined;
  if (key === 'space') return (size === 2 || size === 3) && !valueAt([...param, 'viewSize']);
  return key === 'pointer' ? size === 1 || isWorld : size === 2 && !isWorld;
}

/** Removes those of them that it may no longer have. */
export function trimParam(param: Path): void {
  for (const key of ['space', 'pointer', 'viewSize'])
    if (valueAt([...param, key]) && !paramTakes(param, key)) setValue([...param, key], undefined);
}

const ORDER = ['min', 'default', 'max'];

/** The key that has just been written takes the other two along where it passes them. */
export function orderParam(param: Path, written: string): void {
  const size = numbersAt([...param, 'default'])?.length;
  const given = numbersAt([...param, written]);
  if (!size || !given) return;
  const bound = resized(given, size);
  for (const [i, key] of ORDER.entries()) {
    const own = numbersAt([...param, key]);
    if (!own) continue;
    const limit = i < ORDER.indexOf(written) ? Math.min : Math.max;
    const next =
      own.length === 1 ? [limit(own[0], ...bound)] : resized(own, size).map((x, c) => limit(x, bound[c]));
    if (`${next}` !== `${own}`) setValue([...param, key], termOf(next));
  }
  trimParam(param);
}
