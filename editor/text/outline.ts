import type { Text } from '@codemirror/state';
import { findNodeAtOffset, getNodePath, type Node } from 'jsonc-parser';
import { type Path, readTree, valueOf } from '../document/tree.js';
import { type JsonSchema, optionsOf, schemaAt } from '../schema/index.js';

/** As much as can be made out of a text that is being typed. */
export interface Outline {
  root: Node | undefined;
  data: unknown;
}

export function readOutline(text: string): Outline {
  const root = readTree(text);
  return { root, data: root && valueOf(root) };
}

const outlines = new WeakMap<Text, Outline>();

export function outlineOf(doc: Text): Outline {
  if (!outlines.has(doc)) outlines.set(doc, readOutline(doc.toString()));
  return outlines.get(doc)!;
}

export interface Spot {
  node: Node;
  /** For a key, that of its value. */
  path: Path;
  isKey: boolean;
}

export const isKey = (node: Node): boolean =>
  node.parent?.type === 'property' && node.parent.children![0] === node;

export function spotAt({ root }: Outline, offset: number): Spot | undefined {
  const node = root && findNodeAtOffset(root, offset, true);
  return node && { node, path: getNodePath(node), isKey: isKey(node) };
}

export function optionsAt(path: Path, data: unknown): JsonSchema[] {
  const schema = schemaAt(path, data);
  return schema ? optionsOf(schema) : [];
}

export const takesExpression = (path: Path, data: unknown): boolean =>
  optionsAt(path, data).some(
    ({ type, description }) => type === 'string' && /^An expression/.test(description ?? ''),
  );
