import type { Vector3 } from '../../../math/basis.js';
import { clamp } from '../../../math/clamp.js';
import type { Rgba } from '../../../math/color.js';
import { DECIMAL } from '../../../messages/not-a-number.js';
import { quote } from '../../../messages/wording.js';
import type { Loss } from '../../conversion.js';
import { isTree, type Tree } from './yaml.js';

/** A pointer to an object: in the same file, or in the asset with this GUID. */
export interface Reference {
  readonly id: string;
  readonly guid?: string;
}

/** Where the faults and losses of one object go. */
export interface Reporter {
  refuse(key: string, message: string): never;
  lose(key: string, kind: Loss['kind'], reason: string): void;
}

/** Reads the keys of one YAML mapping. An absent key has the default that the caller gives. */
export class Fields {
  readonly tree: Tree;

  constructor(
    value: unknown,
    readonly path: string,
    private readonly reporter: Reporter,
  ) {
    this.tree = isTree(value) ? value : {};
  }

  keyOf(key: string): string {
    return [this.path, key].filter(Boolean).join('.');
  }

  has(key: string): boolean {
    return Object.hasOwn(this.tree, key);
  }

  isMapping(key: string): boolean {
    return isTree(this.tree[key]);
  }

  child(key: string): Fields {
    return new Fields(this.tree[key], this.keyOf(key), this.reporter);
  }

  /** A module of a particle system, if it is on. */
  module(key: string): Fields | undefined {
    const module = this.child(key);
    return module.flag('enabled') ? module : undefined;
  }

  list(key: string): Fields[] {
    const items = this.tree[key];
    if (!Array.isArray(items)) return [];
    return Array.from(items, (item, i) => new Fields(item, `${this.keyOf(key)}[${i}]`, this.reporter));
  }

  text(key: string): string {
    const value = this.tree[key];
    return typeof value === 'string' ? value : '';
  }

  /** It may be infinite. */
  unbounded(key: string, fallback = 0): number {
    const value = this.tree[key] ?? '';
    if (value === '') return fallback;
    if (typeof value !== 'string') return this.refuse(key, 'expected a number');
    if (value === 'NaN') return fallback;
    if (DECIMAL.test(value) || /^-?Infinity$/.test(value)) return Number(value);
    return this.refuse(key, `expected a number, not ${quote(value)}`);
  }

  number(key: string, fallback = 0): number {
    return clamp(this.unbounded(key, fallback), -LARGEST, LARGEST);
  }

  flag(key: string, fallback = false): boolean {
    return this.number(key, Number(fallback)) !== 0;
  }

  /** The name of an enum's value. One that is unknown is a loss, and the default takes its place. */
  choice<const T>(key: string, names: readonly T[], fallback = 0): T {
    const index = this.number(key, fallback);
    if (names[index] === undefined)
      this.lose(key, 'dropped', `the value ${index} is unknown, so the default is used`);
    return names[index] ?? names[fallback];
  }

  vector(key: string, fallback = 0): Vector3 {
    const child = this.child(key);
    return [child.number('x', fallback), child.number('y', fallback), child.number('z', fallback)];
  }

  color(key: string, fallback = 1): Rgba {
    const child = this.child(key);
    // Before Unity 5.6, four bytes in one integer, with red the lowest.
    const packed = child.unbounded('rgba');
    const channel = (name: string, i: number): number =>
      child.has(name) || !child.has('rgba')
        ? child.number(name, fallback)
        : ((packed >>> (8 * i)) & 255) / 255;
    return ['r', 'g', 'b', 'a'].map(channel) as Rgba;
  }

  /** With no key, this mapping is the reference. */
  reference(key?: string): Reference | undefined {
    const pointer = key === undefined ? this : this.child(key);
    const id = pointer.text('fileID');
    if (!/^-?[1-9]\d{0,19}$/.test(id)) return undefined;
    return { id, guid: pointer.text('guid').toLowerCase() || undefined };
  }

  lose(key: string, kind: Loss['kind'], reason: string): void {
    this.reporter.lose(this.keyOf(key), kind, reason);
  }

  refuse(key: string, message: string): never {
    return this.reporter.refuse(this.keyOf(key), message);
  }
}

/** Stands for `Infinity`, which people type for a lifetime or a limit. */
const LARGEST = 1e6;
