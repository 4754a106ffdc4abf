import type { Node } from 'jsonc-parser';
import type { Style } from './style.js';
import { readTree, sourceOf } from './tree.js';

/** That of the presets. */
export const LINE_WIDTH = 110;

export function oneLine(value: unknown, style: Style): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const comma = `,${style.space}`;
  if (Array.isArray(value)) return `[${value.map((item) => oneLine(item, style)).join(comma)}]`;
  const properties = Object.entries(value).map(([key, item]) => labelOf(key, style) + oneLine(item, style));
  return properties.length > 0 ? `{${style.padding}${properties.join(comma)}${style.padding}}` : '{}';
}

export const labelOf = (key: string, { space }: Style): string => `${JSON.stringify(key)}:${space}`;

/** Rows of one kind, such as the points of a curve, read best one to a line. */
export function holdsTable({ type, children = [] }: Node): boolean {
  const isRow = (child: Node) => child.type === children[0].type && (child.children?.length ?? 0) > 1;
  return (type === 'array' && children.length > 1 && children.every(isRow)) || children.some(holdsTable);
}

export interface Place {
  indent: string;
  /** The characters on the line that are not the value's. */
  taken: number;
}

/** Spreads a value that is on one line over several, where it is too long or `wantsLines` says so. */
export function unfold(
  source: string,
  place: Place,
  style: Style,
  wantsLines: (node: Node) => boolean = () => false,
): string {
  function print(node: Node, { indent, taken }: Place): string {
    const line = sourceOf(source, node);
    if (node.type === 'property') {
      const value = node.children![1];
      const label = source.slice(node.offset, value.offset);
      return label + print(value, { indent, taken: taken + label.length });
    }
    if (!node.children?.length || (taken + line.length <= LINE_WIDTH && !wantsLines(node))) return line;
    const inner = indent + style.indent;
    const rows = node.children.map(
      (child) => inner + print(child, { indent: inner, taken: inner.length + 1 }),
    );
    const body = rows.join(`,${style.newline}`) + (style.hasTrailingCommas ? ',' : '');
    return [line[0], body, indent + line.at(-1)].join(style.newline);
  }
  return print(readTree(source)!, place);
}
