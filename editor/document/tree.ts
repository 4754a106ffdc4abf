import { getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';

export type Path = readonly (string | number)[];

/** As much of the text's structure as can be made out, with offsets into the text as it is. */
export function readTree(text: string, errors: ParseError[] = []): Node | undefined {
  return parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true });
}

/** `getNodeValue` makes objects without a prototype, which a clone turns into plain ones. */
export const valueOf = (node: Node): unknown => structuredClone(getNodeValue(node));

/** What the text holds, or undefined if it has a syntax mistake. */
export function readData(text: string): unknown {
  const errors: ParseError[] = [];
  const root = readTree(text, errors);
  return root && errors.length === 0 ? valueOf(root) : undefined;
}

export const endOf = (node: Node): number => node.offset + node.length;

export const keyOf = (property: Node): string => property.children![0].value;

/** Where a key or an index stands among a node's children, or -1. Of two equal keys, the last counts. */
export function indexIn(node: Node, key: string | number): number {
  if (node.type === 'object') return node.children!.findLastIndex((property) => keyOf(property) === key);
  return node.type === 'array' && typeof key === 'number' && key in node.children! ? key : -1;
}

export function childOf(node: Node, key: string | number): Node | undefined {
  const child = node.children?.[indexIn(node, key)];
  return child?.type === 'property' ? child.children![1] : child;
}

export function nodeAt(root: Node | undefined, path: Path): Node | undefined {
  return path.reduce((node, key) => node && childOf(node, key), root);
}
