/** One line of the snapshot, as `path: what`. A `?` after the path marks what is optional. */
export interface Fact {
  readonly line: string;
  /** For the reader alone, such as a parameter's name, which is free to change. */
  readonly remark?: string;
  /** A weaker line that this one also keeps true. */
  readonly keeps?: string;
  /** Set where a program must supply this: the line of the function, object or command that asks for it. */
  readonly requiredBy?: string;
}

const HEADER = '# The public surface. `npm run promises` adds lines; none may go. See CONTRIBUTING.md.';
const REMARK = '  # ';

const rowsOf = (snapshot: string) => snapshot.split(/\r?\n/).filter((row) => row && !row.startsWith('#'));
export const linesOf = (snapshot: string): string[] => rowsOf(snapshot).map((row) => row.split(REMARK)[0]);
export const pathOf = (line: string): string => line.split(/\??: /)[0];
const withoutMark = (line: string) => line.replace('?: ', ': ');

/** How today's facts differ from a snapshot: what breaks a program, and what is only new. */
export function compare(snapshot: string, facts: readonly Fact[]): { breaks: string[]; additions: Fact[] } {
  const recorded = new Set(linesOf(snapshot));
  const recordedPaths = new Set([...recorded].map(pathOf));
  const recordedUnmarked = new Set([...recorded].map(withoutMark));
  const kept = new Set(facts.flatMap(({ line, keeps }) => [line, keeps]));
  const remarked = new Set(facts.map(({ line }) => withoutMark(line)));
  const additions = [...new Map(facts.map((fact) => [fact.line, fact])).values()].filter(
    ({ line }) => !recorded.has(line),
  );

  const describeLoss = (line: string) => {
    if (!remarked.has(withoutMark(line))) return `gone: ${line}`;
    return `${line.includes('?: ') ? 'now required' : 'may now be absent'}: ${pathOf(line)}`;
  };
  const isNewDemand = ({ line, requiredBy }: Fact) =>
    requiredBy && recordedUnmarked.has(withoutMark(requiredBy)) && !recordedPaths.has(pathOf(line));
  const breaks = [
    ...[...recorded].filter((line) => !kept.has(line)).map(describeLoss),
    ...additions.filter(isNewDemand).map(({ line }) => `new and required: ${pathOf(line)}`),
  ];
  return { breaks: [...new Set(breaks)], additions };
}

/** The snapshot with every new fact, and every line that it had. Refuses to record a break. */
export function extend(snapshot: string, facts: readonly Fact[]): string {
  const { breaks, additions } = compare(snapshot, facts);
  if (breaks.length > 0) throw new Error(`This breaks programs that work today:\n  ${breaks.join('\n  ')}`);
  const added = additions.map(({ line, remark }) => (remark ? line + REMARK + remark : line));
  // A tab sorts first, so a line comes before those of its parts.
  const keyOf = (row: string) => `${pathOf(row)}\t${row}`;
  const rows = [...rowsOf(snapshot), ...added].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  return [HEADER, ...rows, ''].join('\n');
}
