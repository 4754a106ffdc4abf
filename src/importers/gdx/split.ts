import { MAX_EMITTERS } from '../../plan/limits.js';
import { quote } from '../../messages/wording.js';
import type { Conversion } from '../conversion.js';
import { checkParts } from '../shared/limits.js';
import { Names } from '../shared/names.js';
import type { Line } from './sections.js';

export interface Block {
  readonly heading: Line;
  readonly lines: Line[];
}

/** One emitter's lines, under their headings. */
export interface EmitterText {
  /** Unique in the file. */
  readonly name: string;
  readonly blocks: Map<string, Block>;
  /** The offset of its last line. */
  end: number;
}

export const IMAGE_HEADINGS = ['Image Paths', 'Image Path'];

/** With each word's first letter a capital, as libGDX writes it. libGDX reads by position, so any case will do. */
function titleOf(line: Line | undefined): string | undefined {
  if (!line?.text.startsWith('- ') || !line.text.endsWith(' -')) return undefined;
  const title = line.text.slice(2, -2).trim().toLowerCase();
  return title.replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase());
}

function linesOf(text: string, conversion: Conversion): Line[] {
  checkParts(text, /\r*\n|\r+/g, 'lines', conversion);
  const matches = text.matchAll(/([^\r\n]*)(?:\r*\n|\r+|$)/g);
  return Array.from(matches, ({ 1: line, index: offset }) => ({ text: line.trim(), offset }));
}

/** An emitter's name is free text, so it is known only by the heading `Delay` that follows it. */
export function splitEmitters(text: string, conversion: Conversion): EmitterText[] {
  const emitters: EmitterText[] = [];
  const names = new Names();
  const lines = linesOf(text, conversion);
  let block: Block | undefined;
  let inImages = false;
  lines.forEach((line, i) => {
    if (titleOf(lines[i + 1]) === 'Delay') return;
    if (!line.text) {
      if (inImages) block = undefined;
      return;
    }
    const title = titleOf(line);
    if (title === 'Delay') {
      if (emitters.length === MAX_EMITTERS)
        conversion.refuse('', `the file has more emitters than the limit of ${MAX_EMITTERS}`, line.offset);
      const name = names.unique(lines[i - 1]?.text, 'Untitled');
      emitters.push({ name, blocks: new Map(), end: line.offset });
    }
    const emitter = emitters.at(-1);
    if (emitter && title !== undefined) {
      if (emitter.blocks.has(title))
        conversion.refuse(`${emitter.name}.${title}`, 'this section is given twice', line.offset);
      emitter.blocks.set(title, (block = { heading: line, lines: [] }));
      inImages = IMAGE_HEADINGS.includes(title);
    } else if (emitter && block) block.lines.push(line);
    else {
      const cause = `expected "- Delay -" after the emitter's name ${quote(line.text)}`;
      return conversion.refuse('', cause, line.offset);
    }
    emitter.end = line.offset;
  });
  if (emitters.length === 0) conversion.refuse('', 'the file has no emitter', 0);
  return emitters;
}
