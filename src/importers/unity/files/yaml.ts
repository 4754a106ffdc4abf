import { FAILSAFE_SCHEMA, load, YAMLException } from 'js-yaml';

/** Every scalar stays text, since a file ID has 64 bits and a GUID may look like a number. */
export type Tree = Record<string, unknown>;

/** Throws for a fault at this offset in the file. */
export type Fail = (message: string, offset: number) => never;

export const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `text` starts at `offset` in its file. */
export function parseTree(text: string, offset: number, fail: Fail): Tree {
  try {
    // Old files repeat keys, which `json` allows. Unity writes no aliases.
    const value = text.trim() ? load(text, { schema: FAILSAFE_SCHEMA, json: true, maxAliases: 0 }) : {};
    return isTree(value) ? value : {};
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return fail(`the YAML is damaged or cut short: ${error.reason}`, offset + (error.mark?.position ?? 0));
  }
}

/** Parses a key when it is first read. Most of a particle system's text is modules that are off. */
export function lazyValue(text: string, offset: number, fail: Fail): unknown {
  const [, head, indent] = /^( *\w+:[ \t]*[\r\n]+)( +)'?\w+'?:/.exec(text) ?? [];
  if (!head) return Object.values(parseTree(text, offset, fail))[0];
  const tree: Tree = Object.create(null);
  const starts = [...text.matchAll(new RegExp(`[\\r\\n] {${indent.length}}'?(\\w+)'?:`, 'g'))];
  starts.forEach(({ 1: key, index }, i) => {
    const set = (value: unknown): void => void Object.defineProperty(tree, key, { value, writable: true });
    const get = (): unknown => {
      const [part, at] = [text.slice(index + 1, starts[i + 1]?.index), offset + index + 1];
      set(key.endsWith('Module') ? lazyValue(part, at, fail) : parseTree(part, at, fail)[key]);
      return tree[key];
    };
    Object.defineProperty(tree, key, { get, set, enumerable: true, configurable: true });
  });
  return tree;
}
