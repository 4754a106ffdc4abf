import { notANumber, DECIMAL } from '../../messages/not-a-number.js';
import { quote } from '../../messages/wording.js';
import type { Conversion, Loss } from '../conversion.js';
import { isUnset } from '../shared/numbers.js';

export interface Entry {
  /** As a plist spells it, in any letter case. */
  readonly name: string;
  /** As this file spells it. */
  readonly key: string;
  /** Absent for a list or a dictionary. */
  readonly text?: string;
  readonly offset?: number;
}

/** A particle draws its value evenly from `min` to `max`. */
export interface Spread {
  readonly min: number;
  readonly max: number;
}

const LARGEST = 1e9;
const TRUTH = new Map(Object.entries({ true: 1, yes: 1, false: 0, no: 0 }));

/** The keys of a file in any of the three spellings. It knows which have been read. */
export class Settings {
  private readonly entries = new Map<string, Entry>();
  private readonly unread = new Set<Entry>();

  constructor(
    entries: readonly Entry[],
    private readonly conversion: Conversion,
  ) {
    for (const entry of entries) {
      const earlier = this.take(entry.name);
      if (earlier && earlier.text !== entry.text)
        conversion.lose(earlier.key, 'dropped', 'it is given again later, and the last one counts');
      this.entries.set(entry.name.toLowerCase(), entry);
      this.unread.add(entry);
    }
  }

  has(name: string): boolean {
    return this.entries.has(name.toLowerCase());
  }

  keyOf(name: string): string {
    return this.entries.get(name.toLowerCase())?.key ?? name;
  }

  text(name: string): string | undefined {
    const entry = this.take(name);
    if (entry && entry.text === undefined) this.refuse(name, 'expected a single value');
    return entry?.text?.trim() || undefined;
  }

  /** An absent or empty key is 0, as in cocos2d. */
  number(name: string): number {
    const text = this.text(name) ?? '0';
    const value = TRUTH.get(text.toLowerCase()) ?? (DECIMAL.test(text) ? Number(text) : NaN);
    if (Number.isNaN(value)) this.refuse(name, notANumber(text));
    if (Math.abs(value) > LARGEST) this.refuse(name, `${quote(text)} is too large; the limit is ${LARGEST}`);
    return value;
  }

  spread(name: string, varianceName = `${name}Variance`): Spread {
    const middle = this.number(name);
    const variance = Math.abs(this.number(varianceName));
    return { min: middle - variance, max: middle + variance };
  }

  /** For keys that have no effect in the original either. */
  ignore(...names: string[]): void {
    for (const name of names) this.take(name);
  }

  /** Goes on as if the file did not have these keys. */
  forget(...names: string[]): void {
    this.ignore(...names);
    for (const name of names) this.entries.delete(name.toLowerCase());
  }

  lose(name: string, kind: Loss['kind'], reason: string): void {
    this.conversion.lose(this.keyOf(name), kind, reason);
  }

  loseUnread(): void {
    for (const { key, text } of this.unread)
      if (!isUnset(text))
        this.conversion.lose(key, 'dropped', 'this is not a key that cocos2d, Solar2D or Starling reads');
  }

  refuse(name: string, message: string): never {
    return this.conversion.refuse(this.keyOf(name), message, this.entries.get(name.toLowerCase())?.offset);
  }

  private take(name: string): Entry | undefined {
    const entry = this.entries.get(name.toLowerCase());
    if (entry) this.unread.delete(entry);
    return entry;
  }
}
