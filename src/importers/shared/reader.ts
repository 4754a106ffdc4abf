import { isRecord } from '../../compiler/modules/schema.js';
import type { Conversion, Loss } from '../conversion.js';
import { numberIn } from './numbers.js';

const isNothing = (data: unknown): boolean =>
  !data || (typeof data === 'object' && Object.keys(data).length === 0);

/** Whether data is a default. Of an object, only the keys that the default has are compared. */
function isLike(data: unknown, usual: unknown): boolean {
  if (usual === null || typeof usual !== 'object') {
    if (typeof usual !== 'number' && typeof usual !== 'boolean') return data === usual;
    return Math.abs(Number(data) - Number(usual)) <= 1e-5 * Math.max(1, Math.abs(Number(usual)));
  }
  if (data === null || typeof data !== 'object') return false;
  if (Array.isArray(usual) && (data as unknown[]).length !== usual.length) return false;
  return Object.entries(usual).every(([key, part]) => isLike((data as Record<string, unknown>)[key], part));
}

/** A place in parsed data, which may be empty. It remembers what was asked of it, so the rest can be reported. */
export class Reader {
  private readonly asked = new Map<string | number, Reader>();
  private isSettled = false;

  constructor(
    private readonly conversion: Pick<Conversion, 'lose' | 'refuse'>,
    readonly data: unknown,
    /** For messages. */
    readonly key = '',
  ) {}

  get exists(): boolean {
    return this.data !== undefined && this.data !== null;
  }

  /** Of several names, the first that is there. All count as read. */
  get(...names: readonly [string, ...string[]]): Reader {
    const { data } = this;
    if (this.exists && !isRecord(data)) this.refuse('expected an object');
    const found = names.map((name) =>
      this.inner(name, isRecord(data) && Object.hasOwn(data, name) ? data[name] : undefined),
    );
    for (const other of found.filter((reader) => reader.exists).slice(1)) other.ignore();
    return found.find((reader) => reader.exists) ?? found[0];
  }

  /** An absent list is empty. */
  items(): Reader[] {
    if (this.exists && !Array.isArray(this.data)) this.refuse('expected a list');
    return ((this.data ?? []) as unknown[]).map((item, i) => this.inner(i, item));
  }

  number(fallback?: number): number {
    return !this.exists && fallback !== undefined ? fallback : numberIn(this.data, this);
  }

  /** As many as `fallback` has, from a list, or from an object with the keys of `letters`. */
  numbers(fallback: readonly number[], letters = 'xyzw'): number[] {
    const items = Array.isArray(this.data) ? this.items() : undefined;
    this.isSettled = true;
    return fallback.map((usual, i) => (items ? items[i] : this.get(letters[i]))?.number(usual) ?? usual);
  }

  text(fallback?: string): string {
    if (!this.exists && fallback !== undefined) return fallback;
    if (typeof this.data !== 'string' && typeof this.data !== 'number') this.refuse('expected text');
    return String(this.data);
  }

  flag(fallback = false): boolean {
    return this.exists ? Boolean(this.data) && this.data !== '0' && this.data !== 'false' : fallback;
  }

  /** These keys change nothing that is seen. With no names, nothing here does, as in a module that is off. */
  ignore(...names: readonly string[]): void {
    if (names.length === 0) this.isSettled = true;
    for (const name of names) this.get(name).ignore();
  }

  /** Dropping a key speaks for all that is in it. */
  lose(kind: Loss['kind'], reason: string): void {
    if (kind === 'dropped') this.isSettled = true;
    this.conversion.lose(this.key, kind, reason);
  }

  refuse(message: string): never {
    const cause = this.exists ? message : `${message}, but the key is missing`;
    return this.conversion.refuse(this.key, cause);
  }

  /**
   * Each key that was not asked for is a loss, unless it is as in `defaults`, which has the shape of the data.
   * A key that `defaults` lacks is at its default if it is 0, false or empty.
   */
  reportUnread(defaults: unknown = {}, reason = 'Iskra does not convert this setting'): void {
    if (this.isSettled) return;
    const usualOf = (name: string | number): unknown => {
      if (Array.isArray(defaults)) return defaults[0];
      return isRecord(defaults) && Object.hasOwn(defaults, name) ? defaults[name] : undefined;
    };
    for (const [name, data] of Object.entries(isRecord(this.data) ? this.data : {})) {
      const usual = usualOf(name);
      if (
        this.asked.has(name) ||
        data === null ||
        (usual === undefined ? isNothing(data) : isLike(data, usual))
      )
        continue;
      this.inner(name, data).lose('dropped', reason);
    }
    for (const [name, reader] of this.asked) reader.reportUnread(usualOf(name), reason);
  }

  private inner(name: string | number, data: unknown): Reader {
    let reader = this.asked.get(name);
    if (!reader) {
      const step = typeof name === 'number' ? `[${name}]` : this.key ? `.${name}` : name;
      this.asked.set(name, (reader = new Reader(this.conversion, data, this.key + step)));
    }
    return reader;
  }
}
