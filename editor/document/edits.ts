// Edits by path to a text that parses. Each touches as little of it as it can.
import { isRecord } from 'iskra/tools';
import type { Node } from 'jsonc-parser';
import { clamp } from '../clamp.js';
import { addChild, changeList, copyChild, removeChild, replaceNode, splice, wrapNode } from './splice.js';
import {
  childOf,
  hasComments,
  indexIn,
  isEqual,
  keyOf,
  nodeAt,
  type Path,
  readTree,
  sourceOf,
  valueOf,
} from './tree.js';

type Fields = Record<string, unknown>;

const find = (text: string, path: Path) => nodeAt(readTree(text), path);
const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

function remove(text: string, path: Path): string {
  const owner = find(text, path.slice(0, -1));
  const index = owner && path.length > 0 ? indexIn(owner, path.at(-1)!) : -1;
  if (!owner || index < 0) return text;
  const removed = removeChild(text, owner, index);
  // A key may have been given twice.
  return owner.type === 'object' ? remove(removed, path) : removed;
}

/** A new key goes after the one that it follows in `next`. */
function updateFields(text: string, path: Path, old: Fields, next: Fields): string {
  const keys = Object.keys(next);
  keys.forEach((key, i) => {
    if (Object.hasOwn(old, key)) {
      if (!isEqual(old[key], next[key])) text = update(text, [...path, key], next[key]);
    } else {
      const owner = find(text, path)!;
      text = addChild(text, owner, i > 0 ? indexIn(owner, keys[i - 1]) + 1 : 0, next[key], key);
    }
  });
  return text;
}

/** Items that are the same at both ends stay as they are, so one added in the middle shifts no comment. */
function updateItems(text: string, path: Path, old: unknown[], next: unknown[]): string {
  let paired = Math.min(old.length, next.length);
  for (let end = -1; paired > 0 && isEqual(old.at(end), next.at(end)); end--) paired--;
  for (let i = 0; i < paired; i++) if (!isEqual(old[i], next[i])) text = update(text, [...path, i], next[i]);
  for (let i = next.length; i < old.length; i++) text = remove(text, [...path, paired]);
  for (let i = paired; i < paired + next.length - old.length; i++)
    text = addChild(text, find(text, path)!, i, next[i]);
  return text;
}

function update(text: string, path: Path, next: unknown): string {
  const node = find(text, path)!;
  const old = valueOf(node);
  if (isEqual(old, next)) return text;
  if (Array.isArray(old) && Array.isArray(next) && node.length > 2) return updateItems(text, path, old, next);
  if (isRecord(old) && isRecord(next)) {
    const gone = Object.keys(old).filter((key) => !Object.hasOwn(next, key));
    if (gone.length < Object.keys(old).length || (gone.length === 0 && hasComments(sourceOf(text, node)))) {
      const trimmed = gone.reduce((text, key) => remove(text, [...path, key]), text);
      return updateFields(trimmed, path, old, next);
    }
  }
  return replaceNode(text, node, next);
}

function nested(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, key) => (typeof key === 'number' ? [inner] : { [key]: inner }), value);
}

export function setValue(text: string, path: Path, value: unknown): string {
  if (value === undefined) return remove(text, path);
  let node: Node = readTree(text)!;
  for (const [depth, key] of path.entries()) {
    const child = childOf(node, key);
    if (child) node = child;
    else if (node.type !== (typeof key === 'number' ? 'array' : 'object'))
      return replaceNode(text, node, nested(path.slice(depth), asJson(value)));
    else {
      const rest = nested(path.slice(depth + 1), asJson(value));
      return addChild(text, node, node.children!.length, rest, typeof key === 'string' ? key : undefined);
    }
  }
  return update(text, path, asJson(value));
}

export function insertItem(text: string, list: Path, index: number, value: unknown): string {
  const node = find(text, list);
  if (node?.type !== 'array') return setValue(text, list, [value]);
  return addChild(text, node, clamp(index, 0, node.children!.length), asJson(value));
}

export function removeEntry(text: string, path: Path): string {
  const removed = remove(text, path);
  const owner = find(removed, path.slice(0, -1));
  const isBare = owner?.children?.length === 0 && !hasComments(sourceOf(removed, owner));
  return isBare ? remove(removed, path.slice(0, -1)) : removed;
}

export function wrapInList(text: string, path: Path): string {
  const node = find(text, path);
  return node ? wrapNode(text, node) : setValue(text, path, [{}]);
}

export function duplicateItem(text: string, list: Path, index: number): string {
  const node = find(text, list);
  return node && indexIn(node, index) >= 0 ? copyChild(text, node, index) : text;
}

export function moveItem(text: string, list: Path, from: number, to: number): string {
  const node = find(text, list);
  if (!node || indexIn(node, from) < 0) return text;
  return changeList(text, node, ({ items }) => items.splice(Math.max(0, to), 0, ...items.splice(from, 1)));
}

export function renameKey(text: string, path: Path, name: string): string {
  const property = find(text, path)?.parent;
  if (property?.type !== 'property' || keyOf(property) === name) return text;
  return splice(text, property.children![0], JSON.stringify(name));
}
