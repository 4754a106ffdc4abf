import { readList } from './list.js';
import { endOf, findNode, isOneLine, readTree } from './tree.js';

/** How a file is laid out, so that what is added looks as if its author wrote it. */
export interface Style {
  newline: string;
  indent: string;
  /** After a colon or a comma. */
  space: string;
  /** Inside the braces of an object on one line. */
  padding: string;
  hasTrailingCommas: boolean;
}

export const newlineOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

export const indentUnitOf = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';

export function styleOf(text: string): Style {
  const root = readTree(text)!;
  const property = findNode(root, ({ type }) => type === 'property');
  const space = property && text[property.children![1].offset - 1] === ':' ? '' : ' ';
  const filled = findNode(root, (node) => node.type === 'object' && node.length > 2 && isOneLine(text, node));
  return {
    newline: newlineOf(text),
    indent: indentUnitOf(text),
    space,
    padding: filled ? (text[endOf(filled) - 2] === ' ' ? ' ' : '') : space,
    hasTrailingCommas: root.children !== undefined && readList(text, root).hasTrailingComma,
  };
}
