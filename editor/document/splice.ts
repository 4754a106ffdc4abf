// Single changes to a text that parses. Each takes a node of that text, and returns the new text.
import { getNodePath, type Node } from 'jsonc-parser';
import { holdsTable, labelOf, LINE_WIDTH, oneLine, type Place, unfold } from './format.js';
import { bareItem, insertInto, type List, printList, readList, removeFrom } from './list.js';
import { newlineOf, styleOf } from './style.js';
import {
  commentsIn,
  endOf,
  hasComments,
  isOneLine,
  lineAt,
  nodeAt,
  type Path,
  readTree,
  sourceOf,
} from './tree.js';

export function splice(text: string, node: Node, source: string): string {
  return text.slice(0, node.offset) + source + text.slice(endOf(node));
}

export function changeList(text: string, node: Node, change: (list: List) => void): string {
  const list = readList(text, node);
  change(list);
  return splice(text, node, printList(list, newlineOf(text)));
}

function placeOf(text: string, node: Node): Place {
  const { indent, before, after } = lineAt(text, node.offset);
  // A comment at the end of the line is no reason to break it.
  const closers = /^[\s,\]}]*/.exec(after.slice(node.length))![0].trimEnd();
  return { indent, taken: before.length + closers.length };
}

const ownerOf = ({ parent }: Node) => (parent?.type === 'property' ? parent.parent : parent);

/** The outermost value around a node that is on one line, or the node itself. */
function wholeLineAround(text: string, node: Node): Node {
  const owner = ownerOf(node);
  return owner && isOneLine(text, owner) ? wholeLineAround(text, owner) : node;
}

const isTooLong = (text: string, node: Node) => placeOf(text, node).taken + node.length > LINE_WIDTH;

/** A new value among others on its line joins them, until the line overflows. A line that was long stays so. */
function refit(text: string, path: Path, wasTooLong: boolean): string {
  const line = wholeLineAround(text, nodeAt(readTree(text), path)!);
  const source = sourceOf(text, line);
  if (wasTooLong || !line.parent || hasComments(source) || !isOneLine(text, line)) return text;
  return splice(text, line, unfold(source, placeOf(text, line), styleOf(text)));
}

/** A new value with a line to itself is laid out like its neighbour in a list, or else like the presets. */
function layOut(text: string, path: Path, wasTooLong: boolean): string {
  const node = nodeAt(readTree(text), path)!;
  if (wholeLineAround(text, node) !== node) return refit(text, path, wasTooLong);
  const index = path.at(-1);
  const siblings = node.parent?.children ?? [];
  const neighbour = typeof index === 'number' ? (siblings[index - 1] ?? siblings[index + 1]) : undefined;
  const isModel = neighbour?.type === node.type;
  const wantsLines = (part: Node) =>
    isModel ? !isOneLine(text, neighbour) && (!part.parent || holdsTable(part)) : holdsTable(part);
  return splice(text, node, unfold(sourceOf(text, node), placeOf(text, node), styleOf(text), wantsLines));
}

const lineWasTooLong = (text: string, node: Node) =>
  isOneLine(text, node) && isTooLong(text, wholeLineAround(text, node));

function overwrite(text: string, node: Node, value: unknown): string {
  // No line is broken for a number or a text, or the layout would jump under a drag.
  if (typeof value !== 'object' || value === null) return splice(text, node, JSON.stringify(value));
  const replaced = splice(text, node, oneLine(value, styleOf(text)));
  return layOut(replaced, getNodePath(node), lineWasTooLong(text, node));
}

/** The comments inside the old value move to just before its entry. */
export function replaceNode(text: string, node: Node, value: unknown): string {
  const path = getNodePath(node);
  const replaced = overwrite(text, node, value);
  const comments = commentsIn(sourceOf(text, node));
  if (comments.length === 0) return replaced;
  const fresh = nodeAt(readTree(replaced), path)!;
  const { offset } = fresh.parent?.type === 'property' ? fresh.parent : fresh;
  const { indent, before } = lineAt(replaced, offset);
  const lead = comments.map(
    (comment) => comment + (before === indent || comment.startsWith('//') ? newlineOf(text) + indent : ' '),
  );
  return replaced.slice(0, offset) + lead.join('') + replaced.slice(offset);
}

/** Makes a value the only item of a list, as it is written. */
export function wrapNode(text: string, node: Node): string {
  const source = sourceOf(text, node);
  if (isOneLine(text, node)) return splice(text, node, `[${source}]`);
  const { newline, indent } = styleOf(text);
  const lineBreak = newline + lineAt(text, node.offset).indent;
  const indented = (lineBreak + source).replace(/\r\n?|\n/g, `$&${indent}`);
  return splice(text, node, `[${indented}${lineBreak}]`);
}

/** `key` is for an object alone. */
export function addChild(text: string, node: Node, index: number, value: unknown, key?: string): string {
  const style = styleOf(text);
  const item = bareItem((key === undefined ? '' : labelOf(key, style)) + oneLine(value, style));
  const added = changeList(text, node, (list) => {
    if (list.items.length > 0) return insertInto(list, index, item, style.space);
    const lineBreak = style.newline + list.indent;
    const padding = key === undefined ? '' : style.padding;
    const isInline = isOneLine(text, node) && !hasComments(list.gaps[0]);
    list.gaps = isInline
      ? [padding, padding]
      : [list.gaps[0].trimEnd() + lineBreak + style.indent, lineBreak];
    list.items = [item];
    list.hasTrailingComma = !isInline && style.hasTrailingCommas;
  });
  // What was `[]` has no layout of its own yet.
  const path = node.length === 2 ? getNodePath(node) : [...getNodePath(node), key ?? index];
  return layOut(added, path, lineWasTooLong(text, node));
}

export function copyChild(text: string, node: Node, index: number): string {
  const { space } = styleOf(text);
  const copied = changeList(text, node, (list) => insertInto(list, index + 1, list.items[index], space));
  return refit(copied, getNodePath(node), lineWasTooLong(text, node));
}

export function removeChild(text: string, node: Node, index: number): string {
  return changeList(text, node, (list) => removeFrom(list, index, newlineOf(text)));
}
