import { parseTree, type Node } from 'jsonc-parser';
import { formatPath, type Path } from '../../messages/errors.js';
import type { Conversion, Loss } from '../conversion.js';
import { readJson } from '../shared/json.js';
import { isUnset, numberIn } from '../shared/numbers.js';

/**
 * A place in the config, which may be empty. It remembers what was asked of it, so the rest can be reported. Unlike
 * `Reader`, it knows its line, and takes flags and lists as Pixi's own JavaScript does.
 */
export class Field {
  private readonly asked = new Map<string | number, Field>();
  private isSettled = false;

  private constructor(
    private readonly conversion: Conversion,
    private readonly path: Path,
    private readonly offset: number,
    private readonly node?: Node,
  ) {}

  static parse(text: string, conversion: Conversion): Field {
    readJson(text, conversion);
    return new Field(conversion, [], 0, parseTree(text.trimEnd(), [], { allowTrailingComma: true }));
  }

  get key(): string {
    return formatPath(this.path);
  }

  get type(): Node['type'] {
    return this.node?.type ?? 'null';
  }

  get exists(): boolean {
    return this.type !== 'null';
  }

  get(name: string): Field {
    if (this.exists && this.type !== 'object') this.refuse('expected an object');
    const property = this.node?.children?.findLast(({ children }) => children?.[0].value === name);
    return this.inner(name, property?.children?.[1]);
  }

  items(least = 0): Field[] {
    if (this.type !== 'array') this.refuse('expected a list');
    const nodes = this.node?.children ?? [];
    if (nodes.length < least) this.refuse('the list is empty');
    return nodes.map((node, i) => this.inner(i, node));
  }

  number(fallback?: number): number {
    return !this.exists && fallback !== undefined ? fallback : numberIn(this.node?.value, this);
  }

  text(fallback?: string): string {
    if (!this.exists && fallback !== undefined) return fallback;
    if (this.type !== 'string') this.refuse('expected text');
    return this.node?.value as string;
  }

  flag(): boolean {
    return Boolean(this.node?.children ?? this.node?.value);
  }

  /** Dropping a key speaks for all that is in it. */
  lose(kind: Loss['kind'], reason: string): void {
    if (kind === 'dropped') this.isSettled = true;
    this.conversion.lose(this.key, kind, reason);
  }

  /** For keys that do not change the look in Pixi either. */
  ignore(...names: string[]): void {
    for (const name of names) this.get(name).isSettled = true;
  }

  refuse(message: string): never {
    const cause = this.node ? message : `${message}, but the key is missing`;
    return this.conversion.refuse(this.key, cause, this.offset);
  }

  reportUnread(): void {
    if (this.isSettled) return;
    if (this.type === 'object') {
      for (const { children: [name, value] = [] } of this.node?.children ?? []) {
        if (this.asked.has(name.value as string)) continue;
        if (value && !value.children && isUnset(String(value.value))) continue;
        this.inner(name.value as string, value).lose('dropped', "Pixi's emitter does not use this key here");
      }
    }
    for (const field of this.asked.values()) field.reportUnread();
  }

  private inner(key: string | number, node?: Node): Field {
    const field =
      this.asked.get(key) ??
      new Field(this.conversion, [...this.path, key], node?.offset ?? this.offset, node);
    this.asked.set(key, field);
    return field;
  }
}
