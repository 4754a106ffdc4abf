import { notANumber, DECIMAL } from '../../messages/not-a-number.js';
import { figure, quote } from '../../messages/wording.js';
import type { Conversion } from '../conversion.js';
import { isUnset } from '../shared/numbers.js';

export interface Line {
  readonly text: string;
  readonly offset: number;
}

/** Products of two such numbers still fit a 32-bit float. */
const LARGEST = 1e15;

/**
 * The `key: value` lines under one heading, in any letter case. It remembers which were read, so that none is lost
 * in silence.
 */
export class Section {
  private readonly entries = new Map<string, Line>();
  private readonly unread = new Map<string, string>();
  /** Where a missing key is reported: the section's last line. */
  private readonly end: number;

  constructor(
    readonly key: string,
    private readonly heading: Line,
    lines: readonly Line[],
    private readonly endsFile: boolean,
    private readonly conversion: Conversion,
  ) {
    this.end = (lines.at(-1) ?? heading).offset;
    for (const { text, offset } of lines) {
      const colon = text.indexOf(':');
      if (colon < 1) conversion.refuse(key, `expected "key: value", not ${quote(text)}`, offset);
      const name = text.slice(0, colon).trim();
      if (this.entries.has(name.toLowerCase()))
        conversion.refuse(`${key}.${name}`, 'it is given twice', offset);
      this.entries.set(name.toLowerCase(), { text: text.slice(colon + 1).trim(), offset });
      this.unread.set(name.toLowerCase(), name);
    }
  }

  has(name: string): boolean {
    return this.entries.has(name.toLowerCase());
  }

  refuse(name: string, message: string): never {
    const { offset } = this.entries.get(name.toLowerCase()) ?? this.heading;
    return this.conversion.refuse(`${this.key}.${name}`, message, offset);
  }

  number(name: string): number {
    const text = this.text(name);
    if (!DECIMAL.test(text)) this.refuse(name, notANumber(text));
    if (Math.abs(Number(text)) > LARGEST) this.refuse(name, `${quote(text)} is too large`);
    return Number(text);
  }

  count(name: string, least: number, most: number): number {
    const count = this.number(name);
    if (Number.isInteger(count) && count >= least && count <= most) return count;
    return this.refuse(name, `expected a whole number from ${least} to ${figure(most)}, not ${count}`);
  }

  /** `nameCount`, then `name0`, `name1` and so on. */
  numbers(name: string, least: number, most: number): number[] {
    return Array.from({ length: this.count(`${name}Count`, least, most) }, (_, i) => this.number(name + i));
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
    const text = this.text(name);
    const found = choices.find((choice) => choice === text.toLowerCase());
    return found ?? this.refuse(name, `expected ${choices.join(' or ')}, not ${quote(text)}`);
  }

  flag(name: string): boolean {
    return this.choice(name, ['true', 'false']) === 'true';
  }

  /** For the keys that later versions of libGDX added. */
  optionalFlag(name: string): boolean {
    return this.has(name) && this.flag(name);
  }

  loseUnread(): void {
    for (const [folded, name] of this.unread)
      if (!isUnset(this.entries.get(folded)?.text))
        this.conversion.lose(`${this.key}.${name}`, 'dropped', 'libGDX reads no such key here');
  }

  private text(name: string): string {
    const entry = this.entries.get(name.toLowerCase());
    const cause = this.endsFile ? 'the file ends before this key' : 'this key is missing';
    if (!entry) return this.conversion.refuse(`${this.key}.${name}`, cause, this.end);
    this.unread.delete(name.toLowerCase());
    return entry.text;
  }
}
