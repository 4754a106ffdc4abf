import { MAX_FILE_DEPTH, type Path } from 'iskra/tools';
import { createScanner, type Node, type ParseError, parseTree, stripComments } from 'jsonc-parser';

export type { Path };

/** Well past the depth that an effect may have, and well short of what the stack allows. */
const MOST_LEVELS = 8 * MAX_FILE_DEPTH;

const isDeeper = ({ children = [] }: Node, levels: number): boolean =>
  levels === 0 || children.some((child) => isDeeper(child, levels - 1));

function parse(text: string, errors: ParseError[]): Node | undefined {
  try {
    const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true });
    return root && isDeeper(root, MOST_LEVELS) ? undefined : root;
  } catch {
    // The parser's stack ran out. Loading the effect reports the nesting.
    return undefined;
  }
}

/** An edit, the document and the text pane all read the same text in turn. */
let last: { text: string; root: Node | undefined; errors: ParseError[] } | undefined;

function parsed(text: string): NonNullable<typeof last> {
  const errors: ParseError[] = [];
  if (last?.text !== text) last = { text, root: parse(text, errors), errors };
  return last;
}

/** As much of the text's structure as can be made out, with offsets into the text as it is. Callers share the tree. */
export const readTree = (text: string): Node | undefined => parsed(text).root;

export function valueOf({ type, children = [], value }: Node): unknown {
  if (type === 'array') return children.map(valueOf);
  if (type !== 'object') return value;
  const complete = children.filter((property) => property.children!.length === 2);
  return Object.fromEntries(complete.map((property) => property.children!.map(valueOf)));
}

/** What the text holds, or undefined if it has a syntax mistake. */
export function readData(text: string): unknown {
  const { root, errors } = parsed(text);
  return root && errors.length === 0 ? valueOf(root) : undefined;
}

export const isEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The text less its layout and comments. Unlike its data, this shows a key that is there twice. */
export function tokensOf(text: string): string {
  const scanner = createScanner(text, true);
  const tokens = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    tokens.push(text.slice(scanner.getTokenOffset(), scanner.getPosition()));
  }
  return tokens.join('');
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

export const sourceOf = (text: string, node: Node): string => text.slice(node.offset, endOf(node));

export const isOneLine = (text: string, node: Node): boolean => !/[\r\n]/.test(sourceOf(text, node));

export const hasComments = (source: string): boolean => stripComments(source) !== source;

export function commentsIn(source: string): string[] {
  const scanner = createScanner(source);
  const comments = [];
  while (scanner.getPosition() < source.length) {
    scanner.scan();
    if (source[scanner.getTokenOffset()] === '/')
      comments.push(source.slice(scanner.getTokenOffset(), scanner.getPosition()));
  }
  return comments;
}

/** The first node that passes, in the order of the text. */
export function findNode(node: Node, passes: (node: Node) => boolean): Node | undefined {
  if (passes(node)) return node;
  for (const child of node.children ?? []) {
    const found = findNode(child, passes);
    if (found) return found;
  }
}

/** The line that holds an offset: its indentation, and what stands before and after the offset. */
export function lineAt(text: string, offset: number): { indent: string; before: string; after: string } {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  const before = text.slice(start, offset);
  return { indent: /^[ \t]*/.exec(before)![0], before, after: /^[^\r\n]*/.exec(text.slice(offset))![0] };
}
