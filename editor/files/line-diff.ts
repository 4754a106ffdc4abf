/** Pairs of lines. Two longer stretches count as wholly different. */
const MOST_COMPARED = 16e6;

/** The indices of the lines of `a`, and of `b`, that are not in their longest common subsequence. */
export function differingLines(a: readonly string[], b: readonly string[]): [number[], number[]] {
  let [start, endA, endB] = [0, a.length, b.length];
  while (start < endA && start < endB && a[start] === b[start]) start++;
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1]) [endA, endB] = [endA - 1, endB - 1];

  const [onlyA, onlyB]: number[][] = [[], []];
  let [i, j] = [start, start];
  if ((endA - start) * (endB - start) <= MOST_COMPARED) {
    // How many lines the rests from i and from j have in common.
    const common = new Uint16Array((endA - start + 1) * (endB - start + 1));
    const at = (i: number, j: number): number => (i - start) * (endB - start + 1) + j - start;
    for (let i = endA - 1; i >= start; i--)
      for (let j = endB - 1; j >= start; j--)
        common[at(i, j)] =
          a[i] === b[j] ? common[at(i + 1, j + 1)] + 1 : Math.max(common[at(i + 1, j)], common[at(i, j + 1)]);
    while (i < endA && j < endB) {
      if (a[i] === b[j]) [i, j] = [i + 1, j + 1];
      else if (common[at(i + 1, j)] >= common[at(i, j + 1)]) onlyA.push(i++);
      else onlyB.push(j++);
    }
  }
  while (i < endA) onlyA.push(i++);
  while (j < endB) onlyB.push(j++);
  return [onlyA, onlyB];
}
