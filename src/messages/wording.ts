/** A fault in one value of an effect. `offset` counts characters into an expression. */
export class Mistake extends Error {
  constructor(
    message: string,
    readonly offset?: number,
  ) {
    super(message);
  }
}

/** Writes out control and direction characters, so that a terminal shows them and does not obey them. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const LONGEST_QUOTE = 80;

export function quote(text: string): string {
  return `"${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}"`;
}

export const DECIMAL_POINT = 'write decimals with a point';

export function figure(number: number): string {
  return Math.ceil(number).toLocaleString('en-US');
}

/** Windows and macOS ignore letter case, and macOS may store an accent apart from its letter. */
export const folded = (name: string): string => name.normalize().toLowerCase();

/** Edits that turn one word into the other, where swapping two neighbours is one edit. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + +(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
  }
  return rows[a.length][b.length];
}

/** The candidate that `name` is most likely a misspelling of, if any is close. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_QUOTE) return undefined;
  const typed = name.toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(1, Math.floor(name.length / 2.5)) + 0.5;
  for (const candidate of candidates) {
    if (candidate.length > LONGEST_QUOTE) continue;
    const right = candidate.toLowerCase();
    const isPart =
      Math.min(typed.length, right.length) > 2 && (right.includes(typed) || typed.includes(right));
    // Each letter of difference in length takes an edit.
    const edits = Math.abs(typed.length - right.length) < least ? editDistance(typed, right) : Infinity;
    const distance = Math.min(edits, isPart ? 1.25 : Infinity);
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

const LONGEST_LIST = 24;

/** For example: `unknown key "lifetme"; did you mean "lifetime"?` */
export function unknownName(kind: string, name: string, candidates: readonly string[]): string {
  const nearest = nearestName(name, candidates);
  const start = `unknown ${kind} ${quote(name)}`;
  if (nearest !== undefined) return `${start}; did you mean ${quote(nearest)}?`;
  if (candidates.length === 0 || candidates.length > LONGEST_LIST) return start;
  return `${start}; the choices are ${candidates.map(quote).join(', ')}`;
}

export function typeName(size: number): string {
  return size === 1 ? 'a number' : `a vec${size}`;
}
