// CodeMirror holds the text with plain newlines and no byte order mark. The document holds it as the file does.
import type { ChangeSet } from '@codemirror/state';
import { newlineOf } from '../document/style.js';

export const shownText = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

function offsetIn(text: string, position: number): number {
  let offset = text.startsWith('\uFEFF') ? position + 1 : position;
  for (let at = text.indexOf('\r\n'); at >= 0 && at < offset; at = text.indexOf('\r\n', at + 2)) offset++;
  return offset;
}

/** Makes in a file's text the changes made to its shown text. Lines that they do not touch keep their ends. */
export function applyChanges(text: string, changes: ChangeSet): string {
  let result = '';
  let done = 0;
  changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    result +=
      text.slice(done, offsetIn(text, from)) + inserted.sliceString(0, inserted.length, newlineOf(text));
    done = offsetIn(text, to);
  });
  return result + text.slice(done);
}

/** The one stretch that turns a text into another. */
export function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [from, back] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (back < shorter - from && before.at(-1 - back) === after.at(-1 - back)) back++;
  return { from, to: before.length - back, insert: after.slice(from, after.length - back) };
}
