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
