import { isRecord, type Path } from 'iskra/tools';
import { isEqual } from '../../document/tree.js';

const nameOf = (item: unknown): unknown => (isRecord(item) ? item.name : undefined);

/** Where an item of a list is now. The user may have moved it, renamed it or removed it. */
function placeOf(before: unknown[], i: number, mine: unknown[]): number {
  const name = nameOf(before[i]);
  const named = name === undefined ? -1 : mine.findIndex((item) => nameOf(item) === name);
  if (named >= 0) return named;
  const isAnother = nameOf(mine[i]) !== undefined && before.some((item) => nameOf(item) === nameOf(mine[i]));
  return i < mine.length && !isAnother ? i : -1;
}

/** The edits that make in `mine` the changes from `before` to `after`. A value that the user has changed stays. */
export function changesBetween(
  before: unknown,
  after: unknown,
  mine: unknown,
  path: Path = [],
): [Path, unknown][] {
  if (isEqual(before, after)) return [];
  if (
    Array.isArray(before) &&
    Array.isArray(after) &&
    Array.isArray(mine) &&
    before.length === after.length &&
    before.every(isRecord)
  )
    return before.flatMap((item, i) => {
      const place = placeOf(before, i, mine);
      return place < 0 ? [] : changesBetween(item, after[i], mine[place], [...path, place]);
    });
  if (isRecord(before) && isRecord(after) && isRecord(mine))
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesBetween(before[key], after[key], mine[key], [...path, key]),
    );
  return isEqual(before, mine) ? [[path, after]] : [];
}
