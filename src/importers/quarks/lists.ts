import type { Reader } from '../shared/reader.js';

export function someItems(list: Reader): Reader[] {
  const items = list.items();
  return items.length ? items : list.refuse('expected a list with something in it');
}

/** A list of any length, read without a `Reader` for each entry. */
export function allNumbers(list: Reader): number[] {
  const { data } = list;
  if (Array.isArray(data) && data.every((entry) => typeof entry === 'number')) return data;
  return list.refuse('expected a list of numbers');
}
