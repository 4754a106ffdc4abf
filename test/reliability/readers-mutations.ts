// Ways to damage a sample. Each takes its choices from a `Dice`, so that one number repeats a case.
import { createHash } from 'node:crypto';

export class Dice {
  private state: number;

  constructor(...seed: (string | number)[]) {
    this.state = createHash('sha1').update(seed.join()).digest().readUInt32LE() || 1;
  }

  /** A whole number from 0 to just under `count`, by xorshift. */
  below(count: number): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return Math.floor(((this.state >>> 0) / 2 ** 32) * count);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}

const EDGES = [0, -0, 1, -1, 2, 0.5, 0.001, 1e-7, 1e-30, 1e-320, 255, 256, 360, 3600, 65_537, 2 ** 24 + 1];
const HUGE = [1e9, -1e9, 2 ** 31, 2 ** 32, 1e15, -1e15, 1e21, 3e38, -3e38, 1e39];
const NUMBERS = [...EDGES, ...HUGE];
const WORDS = [
  ...['', ' ', '__proto__', 'constructor', 'NaN', 'Infinity', '1e999', '0x10', '1,5', 'null', 'true'],
  ...['#', '#12', '../a.png', 'C:\\a.png', 'http://host.invalid/a.png', 'data:,', '\0', '\x1b[2J', '\ud800'],
  ...['💥', '$&', '1/0', '0/0', 'time', 'parent.position', 'random(0, 1)', 'vec4(1)', '&amp;', '<!--', '/*'],
];

/** Deletes, repeats, moves or replaces a few items, or cuts the list short. */
function disorder<T>(items: readonly T[], dice: Dice, novel: (old: T) => T): T[] {
  const result = [...items];
  for (let edits = 1 + dice.below(3); edits > 0 && result.length > 0; edits--) {
    const [at, other] = [dice.below(result.length), dice.below(result.length)];
    const length = 1 + dice.below(4);
    const kind = dice.below(12);
    if (kind === 0) result.length = at;
    else if (kind === 1) result.splice(at, length);
    else if (kind === 2) result.splice(other, 0, ...result.slice(at, at + length));
    else if (kind === 3) [result[at], result[other]] = [result[other], result[at]];
    else if (kind === 4) result.splice(at, 0, novel(result[at]));
    else result[at] = novel(result[at]);
  }
  return result;
}

export function mutateBytes(sample: string | Uint8Array, dice: Dice): Uint8Array {
  const novel = (old: number) =>
    dice.pick([0, 1, 0x7f, 0x80, 0xff, old ^ (1 << dice.below(8)), dice.below(256)]);
  return Uint8Array.from(disorder([...Buffer.from(sample)], dice, novel));
}

export function mutateTokens(text: string, dice: Dice, vocabulary: readonly string[] = []): string {
  const tokens = text.match(/\s*(?:[\w.#]+|\S)/g) ?? [];
  const novel = () =>
    ` ${dice.pick(dice.pick<readonly unknown[]>([tokens, WORDS, NUMBERS, vocabulary])) ?? ''}`;
  return disorder(tokens, dice, novel).join('');
}

export function mutateLines(text: string, dice: Dice): string {
  const lines = text.split('\n');
  return disorder(lines, dice, () => dice.pick(lines)).join('\n');
}

/** Leaves the syntax whole, so that the damage reaches what gives the numbers their meaning. */
export function mutateNumbers(text: string, dice: Dice): string {
  const parts = text.split(/((?<![\w#.])-?\d+(?:\.\d+)?(?![\w.]))/);
  for (let edits = 1 + dice.below(4); edits > 0 && parts.length > 1; edits--)
    parts[1 + 2 * dice.below(parts.length >> 1)] = String(dice.pick(NUMBERS));
  return parts.join('');
}

type Holder = Record<string, unknown>;

const placesIn = (holder: unknown): [Holder, string][] =>
  typeof holder === 'object' && holder
    ? Object.entries(holder).flatMap(([key, inner]) => [
        [holder, key] as [Holder, string],
        ...placesIn(inner),
      ])
    : [];

/** Removes, retypes or wraps parts of a JSON text, or grafts on parts of `donor`. */
export function mutateStructure(text: string, dice: Dice, donor = text): string {
  const root = { data: JSON.parse(text) };
  const grafts = placesIn(JSON.parse(donor));
  for (let edits = 1 + dice.below(3); edits > 0 && root.data !== undefined; edits--) {
    const [holder, key] = dice.pick(placesIn(root));
    const [from, name] = dice.pick(grafts);
    const namesakes = grafts.filter(([, other]) => other === key).map(([owner]) => owner[key]);
    const old = holder[key];
    const replacements = [undefined, null, true, [], {}, [old], [old, old], { min: old, max: old }];
    const choices = dice.pick<unknown[]>([replacements, NUMBERS, WORDS, [from[name]], namesakes, namesakes]);
    if (dice.below(5) === 0) holder[name] = structuredClone(from[name]);
    else holder[key] = structuredClone(dice.pick(choices));
  }
  return JSON.stringify(root.data, null, 1) ?? '';
}
