// A string and a CSS font as a picture. Plain glyphs are white, and colour glyphs keep their colours.
import { openTypesetter } from '#image-decoder';
import { figure, quote } from '../messages/wording.js';
import { parseFont } from './css-font.js';
import { findMissing } from './missing-glyph.js';
import type { Pixels } from './pixels.js';
import { blankPixels, paste } from './regions.js';
import { checkExtent, trimmed } from './typesetter.js';

/** Of all the strings together. */
const MAX_CHARACTERS = 1000;
const MAX_STRINGS = 64;

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
const NO_CHARACTER = /[^\P{Cc}\t\n\r]|\p{Surrogate}/u;

function named(character: string): string {
  const number = `U+${(character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0')}`;
  return NO_CHARACTER.test(character) ? number : `${quote(character)} (${number})`;
}

const subjectOf = (text: unknown, i: number): string => (Array.isArray(text) ? `text[${i}]` : 'the text');

function checkStrings(text: unknown): string[] {
  const strings: unknown[] = Array.isArray(text) ? [...text] : [text];
  if (strings.length === 0) throw new Error('the list is empty; give at least one string');
  if (strings.length > MAX_STRINGS)
    throw new Error(`there are ${figure(strings.length)} strings; the limit is ${MAX_STRINGS}`);
  let room = MAX_CHARACTERS;
  return strings.map((string, i) => {
    const subject = subjectOf(text, i);
    if (typeof string !== 'string') throw new Error(`${subject} must be a string`);
    if (string.length > 2 * room || (room -= [...string].length) < 0)
      throw new Error(`it is longer than the limit of ${figure(MAX_CHARACTERS)} characters`);
    if (!VISIBLE.test(string))
      throw new Error(`${subject} is ${string ? 'blank' : 'empty'}, so there is nothing to draw`);
    const [stray] = NO_CHARACTER.exec(string) ?? [];
    if (stray) {
      const kind = stray < '\ud800' ? 'a control code' : 'half of a character that was cut in two';
      throw new Error(`${subject} holds ${named(stray)}, which is ${kind}`);
    }
    return string.replaceAll('\t', ' ');
  });
}

/** As a reader counts them: a flag or a family is one. */
const lengthOf = (string: string): number => [...new Intl.Segmenter().segment(string)].length;

/** Single characters get squares, so a plan that is compiled for them suits any font. */
const areSingle = (strings: readonly string[]): boolean => strings.every((string) => lengthOf(string) === 1);

/** The size of a frame that holds any of the pictures, with a clear texel all round. */
function frameFor(pictures: readonly Pixels[], isSquare: boolean): number[] {
  const width = Math.max(...pictures.map(({ width }) => width)) + 2;
  const height = Math.max(...pictures.map(({ height }) => height)) + 2;
  return isSquare ? Array(2).fill(Math.max(width, height)) : [width, height];
}

/** One under another, each in the middle of its frame. */
function stacked(pictures: readonly Pixels[], isSquare: boolean): Pixels {
  const [width, height] = frameFor(pictures, isSquare);
  const column = blankPixels(width, height * pictures.length);
  pictures.forEach((picture, i) =>
    paste(picture, column, (width - picture.width) >> 1, i * height + ((height - picture.height) >> 1)),
  );
  return column;
}

/** The picture is cut to what the glyphs cover. A list of strings gives a column of equal frames. */
export async function drawText(text: unknown, css?: unknown): Promise<Pixels> {
  const strings = checkStrings(text);
  const font = parseFont(css);
  const whole = strings.join('\n');
  const typesetter = await openTypesetter(font, whole);
  const missing = await findMissing(typesetter, whole);
  if (missing)
    throw new Error(
      `neither the font ${quote(font.name)} nor its fallbacks have ${named(missing)}; ${typesetter.advice}`,
    );
  const isSquare = areSingle(strings);
  const pictures: Pixels[] = [];
  for (const [i, string] of strings.entries()) {
    pictures.push(trimmed(await typesetter.draw(string.split(LINE_BREAK), font.size)));
    if (!pictures[i].width)
      throw new Error(`the font ${quote(font.name)} draws nothing for ${subjectOf(text, i)}`);
    const [width, height] = frameFor(pictures, isSquare);
    checkExtent(width, height * strings.length);
  }
  return stacked(pictures, isSquare);
}

/** Checks all that needs no font, and gives a small block of about the text's shape. */
export function sketchText(text: unknown, css?: unknown): Pixels {
  const strings = checkStrings(text);
  parseFont(css);
  const blocks = strings.map((string) => {
    const lines = string.split(LINE_BREAK);
    const [width, height] = [Math.max(...lines.map(lengthOf)), 2 * lines.length];
    return { width, height, data: new Uint8Array(4 * width * height).fill(255) };
  });
  return stacked(blocks, areSingle(strings));
}
