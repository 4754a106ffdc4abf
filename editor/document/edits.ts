import { applyEdits, modify } from 'jsonc-parser';
import { endOf, nodeAt, type Path, readTree, valueOf } from './tree.js';

const formattingOptions = { insertSpaces: true, tabSize: 2 };
const read = (text: string, path: Path) => valueOf(nodeAt(readTree(text), path)!);

export function setValue(text: string, path: Path, value: unknown): string {
  return applyEdits(text, modify(text, [...path], value, { formattingOptions }));
}

export function insertItem(text: string, list: Path, index: number, value: unknown): string {
  return applyEdits(
    text,
    modify(text, [...list, index], value, { formattingOptions, isArrayInsertion: true }),
  );
}

export function duplicateItem(text: string, list: Path, index: number): string {
  return insertItem(text, list, index + 1, read(text, [...list, index]));
}

export function moveItem(text: string, list: Path, from: number, to: number): string {
  return insertItem(setValue(text, [...list, from], undefined), list, to, read(text, [...list, from]));
}

export function renameKey(text: string, path: Path, name: string): string {
  const key = nodeAt(readTree(text), path)!.parent!.children![0];
  return text.slice(0, key.offset) + JSON.stringify(name) + text.slice(endOf(key));
}
