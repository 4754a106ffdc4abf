import { tidy } from './numbers.js';

/** What a key's description says. The schemas state each default once, in words, and the forms read it there. */
export interface Prose {
  readonly description: string;
  /** What the engine takes for a key that is left out, where that is a value that could be written. */
  readonly fallback?: unknown;
  /** The same in words, such as "endless". */
  readonly unset?: string;
  /** A value that the description gives as typical. */
  readonly example?: unknown;
  /** The only `type`s of its object that the key is for. */
  readonly onlyFor?: readonly string[];
}

const PHRASES = new Map<string, unknown>([
  ['the origin', [0, 0, 0]],
  ['it stands still', [0, 0, 0]],
  ['up', [0, 1, 0]],
  ['white', '#ffffff'],
]);

function literal(words = ''): unknown {
  const [, above, below] = /^(\d+)\/(\d+)$/.exec(words) ?? [];
  if (below) return tidy(Number(above) / Number(below), 3);
  try {
    return PHRASES.get(words) ?? JSON.parse(words.replace(/^`|`$/g, '').replace(/(?<=\d),(?=\d{3})/g, ''));
  } catch {
    return undefined;
  }
}

export function readProse(description = ''): Prose {
  const find = (pattern: RegExp): string | undefined => pattern.exec(description)?.[1];
  const unset = find(/Default: (.+?)\.(?: |$)/) ?? find(/(`[^`]+`)(?: \w+)? \(the default\)/);
  const types = find(/^For ((?:`"\w+"`(?:, | and )?)+):/);
  return {
    description: description.replace(/`([^`]*)`/g, (_, code: string) =>
      code.replace(/^"(\w+)": "(\w+)"$/, '$1: $2').replace(/^"([^"]*)"$/, '$1'),
    ),
    fallback: literal(unset),
    unset: unset?.replace(/"?`"?|;.*/g, ''),
    example: literal(find(/such as (`[[\d][^`]*`)/)),
    onlyFor: types?.match(/(?<=")\w+(?=")/g) ?? undefined,
  };
}

const capitalized = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** `maxParticles` as "Max particles". */
export function labelOf(key: string): string {
  const words = key
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/\bcolor\b/, 'colour')
    .replace(/\bcenter\b/, 'centre')
    .replace(/^(uv|sdf)$/, (initials) => initials.toUpperCase());
  return capitalized(words);
}

/** For a menu: the first sentence. A menu offers a key only to the types that take it, so they are left out. */
export function hintOf({ description, onlyFor }: Prose): string {
  const [sentence] = description.split(/(?<=\.) (?=[A-Z])/);
  return onlyFor ? capitalized(sentence.replace(/^For [^:]+: /, '')) : sentence;
}
