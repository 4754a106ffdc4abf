import { diffArrays } from 'diff';

/** Texts that differ in more lines take too long to compare, and count as wholly different. */
const MOST_DIFFERENCES = 2000;

/** The indices of the lines of `a`, and of `b`, that are not in their longest common subsequence. */
export function differingLines(a: readonly string[], b: readonly string[]): [number[], number[]] {
  const parts = diffArrays([...a.keys()], [...b.keys()], {
    comparator: (i, j) => a[i] === b[j],
    maxEditLength: MOST_DIFFERENCES,
  });
  if (!parts) return [[...a.keys()], [...b.keys()]];
  const only = (side: 'removed' | 'added') => parts.flatMap((part) => (part[side] ? part.value : []));
  return [only('removed'), only('added')];
}

/** `edited`, with each line that it still has of `original` replaced by the line at that place in `other`. */
export function withLinesFrom(
  edited: readonly string[],
  original: readonly string[],
  other: readonly string[],
): string[] {
  const [removed, added] = differingLines(original, edited).map((indices) => new Set(indices));
  const kept = [...original.keys()].filter((i) => !removed.has(i));
  let next = 0;
  return edited.map((line, i) => (added.has(i) ? line : (other[kept[next++]] ?? line)));
}
