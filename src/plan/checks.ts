// A stored plan is as untrusted as any file, so every value is checked as it is decoded.

export function check(isSound: unknown): asserts isSound {
  if (!isSound) throw new Error('the plan is damaged');
}

/** JSON has no infinity, so a plan holds one as text. */
export function number(stored: number | string | undefined, least = 0, most = Number.MAX_VALUE): number {
  const value = Number(stored);
  check(value >= least && value <= most);
  return value;
}

export const finite = (stored: number): number => number(stored, -Number.MAX_VALUE);

export function whole(stored: number | string | undefined, least: number, most: number): number {
  check(Number.isInteger(stored));
  return number(stored, least, most);
}

export function text(stored: string): string {
  check(typeof stored === 'string');
  return stored;
}

export function oneOf<Choice>(stored: Choice, choices: readonly Choice[]): Choice {
  check(choices.includes(stored));
  return stored;
}

export function list<Stored, Entry>(
  stored: readonly Stored[],
  decode: (entry: Stored, place: number) => Entry,
  most = Infinity,
): Entry[] {
  check(Array.isArray(stored) && stored.length <= most);
  return Array.from(stored, decode);
}

export function optional<Stored, Value>(
  stored: Stored | undefined,
  decode: (stored: Stored) => Value,
): Value | undefined {
  return stored === undefined ? undefined : decode(stored);
}
