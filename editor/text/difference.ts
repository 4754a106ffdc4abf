/** The one stretch that turns a text into another. */
export function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [from, back] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (back < shorter - from && before.at(-1 - back) === after.at(-1 - back)) back++;
  return { from, to: before.length - back, insert: after.slice(from, after.length - back) };
}
