// An object or an array as a list of items and the gaps between them, which prints back to the same text.
// An item's own comments travel with it. A gap keeps its place, and so does a comment set off by a blank line.
import type { Node } from 'jsonc-parser';
import { clamp } from '../clamp.js';
import { endOf, lineAt, sourceOf } from './tree.js';

export interface Item {
  /** The comments just before it. */
  lead: string;
  source: string;
  beforeComma: string;
  /** The comments that end its line. */
  trail: string;
}

export interface List {
  brackets: string;
  items: Item[];
  /** One before each item, and one before the closing bracket. */
  gaps: string[];
  hasTrailingComma: boolean;
  /** The indentation of the line that it opens on. */
  indent: string;
}

const TRIVIA = /\/\/[^\r\n]*|\/\*[^]*?\*\/|\s+|,/g;
const piecesOf = (trivia: string): string[] => trivia.match(TRIVIA) ?? [];
const breaksIn = (piece: string) => (/^\s/.test(piece) ? (piece.match(/\r\n?|\n/g)?.length ?? 0) : 0);
const isBlank = (trivia: string) => trivia.trim() === '';

export const bareItem = (source: string): Item => ({ lead: '', source, beforeComma: '', trail: '' });

/** Takes from the front of `pieces` the comments that end the line. */
function takeTrail(pieces: string[]): string {
  return pieces.splice(0, Math.max(0, pieces.findIndex(breaksIn))).join('');
}

/** Takes from the back of `pieces` the comments that belong to the next item. */
function takeLead(pieces: string[]): string {
  const blankLine = pieces.findLastIndex((piece) => breaksIn(piece) > 1);
  const first = pieces.findIndex((piece, i) => i > blankLine && !isBlank(piece));
  return first < 0 ? '' : pieces.splice(first).join('');
}

export function readList(text: string, node: Node): List {
  const children = node.children!;
  const items = children.map((child) => bareItem(sourceOf(text, child)));
  let hasTrailingComma = false;

  const gaps = [...children, undefined].map((next, i) => {
    const start = i > 0 ? endOf(children[i - 1]) : node.offset + 1;
    const pieces = piecesOf(text.slice(start, next?.offset ?? endOf(node) - 1));
    const comma = pieces.indexOf(',');
    if (comma >= 0)
      items[i - 1].beforeComma = pieces
        .splice(0, comma + 1)
        .slice(0, -1)
        .join('');
    else if (i > 0 && !pieces.some(breaksIn)) items[i - 1].beforeComma = takeInlineComments(pieces);

    const heading = i === 0 ? takeTrail(pieces) : '';
    if (i > 0) items[i - 1].trail = takeTrail(pieces);
    if (next) items[i].lead = takeLead(pieces);
    else hasTrailingComma = comma >= 0;
    return heading + pieces.join('');
  });

  const brackets = text[node.offset] + text[endOf(node) - 1];
  return { brackets, items, gaps, hasTrailingComma, indent: lineAt(text, node.offset).indent };
}

function takeInlineComments(pieces: string[]): string {
  return pieces.splice(0, pieces.findLastIndex((piece) => !isBlank(piece)) + 1).join('');
}

/** Joins two stretches of trivia, such that a `//` comment swallows nothing. */
function join(first: string, second: string, lineBreak: string): string {
  const isOpen = piecesOf(first).at(-1)?.startsWith('//') && !/^[ \t]*[\r\n]/.test(second);
  return isOpen ? first + lineBreak + second.trimStart() : first + second;
}

export function printList(
  { brackets, items, gaps, hasTrailingComma, indent }: List,
  newline: string,
): string {
  const printed = items.map(({ lead, source, beforeComma, trail }, i) => {
    const comma = i < items.length - 1 || hasTrailingComma ? ',' : '';
    return lead + source + beforeComma + comma + join(trail, gaps[i + 1], newline + indent);
  });
  return brackets[0] + gaps[0] + printed.join('') + brackets[1];
}

/** The gap that a new item gets at `index`: its neighbour's, with a blank line only where all have one. */
function gapFor({ gaps }: List, index: number, space: string): string {
  const spacing = (gap: string) => gap.slice(gap.trimEnd().length);
  const inner = gaps.slice(1, -1).map(spacing);
  const model = inner[clamp(index - 1, 0, inner.length - 1)] ?? spacing(gaps[0]);
  if (inner.length > 0 && inner.every((gap) => gap === model)) return model;
  return /(?:\r\n?|\n)[ \t]*$/.exec(model)?.[0] ?? (inner.length > 0 ? model : space);
}

/** Into a list that has an item already. */
export function insertInto(list: List, index: number, item: Item, space: string): void {
  list.gaps.splice(Math.max(index, 1), 0, gapFor(list, index, space));
  list.items.splice(index, 0, item);
}

export function removeFrom(list: List, index: number, newline: string): void {
  const { items, gaps } = list;
  const [before, after] = gaps.slice(index);
  items.splice(index, 1);

  const wasLast = index === items.length;
  let gap = before;
  if (isBlank(before + after)) {
    if (items.length === 0) gap = '';
    else if (wasLast || (index > 0 && breaksIn(after) > breaksIn(before))) gap = after;
  } else if (wasLast || !isBlank(after)) gap = join(before.trimEnd(), after, newline + list.indent);
  gaps.splice(index, 2, gap);
}
