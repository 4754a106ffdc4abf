// The parser takes anything for a number and names no line, so an OBJ is checked here first.
import { decodeText, NOT_TEXT } from '../compiler/text/decode-text.js';
import { notANumber } from '../messages/not-a-number.js';
import { figure, quote } from '../messages/wording.js';
import { MAX_TRIANGLES } from '../plan/limits.js';

/** A line of an OBJ or an MTL: its number, its keyword, and its other words. */
export type Statement = [line: number, keyword: string, words: string[]];

export function* statementsOf(bytes: Uint8Array): Generator<Statement> {
  // Only names and comments can be other than ASCII, so an old encoding does no harm.
  const { text } = decodeText(bytes);
  if (text.includes('\0')) throw new Error(NOT_TEXT);
  let [number, start] = [0, ''];
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g)) {
    number++;
    const own = line.split(/(?:^|\s)#/, 1)[0].trim();
    if (own.endsWith('\\')) start += `${own.slice(0, -1)} `;
    else if (start || own) {
      const [keyword, ...words] = (start + own).trim().split(/\s+/);
      start = '';
      yield [number, keyword.toLowerCase(), words];
    }
  }
}

export function numbersOf([line, keyword, words]: Statement, least: number): number[] {
  const wrong = words.find((word) => !Number.isFinite(Number(word)));
  if (wrong) throw new Error(`line ${line}: ${notANumber(wrong)}`);
  if (words.length < least) throw new Error(`line ${line}: "${keyword}" needs ${least} numbers`);
  return words.map(Number);
}

/** The paths in the words of an `mtllib`. A path may have spaces. */
export const librariesIn = (words: readonly string[]): string[] => words.join(' ').split(/(?<=\.mtl) /i);

/** The options of `map_Kd`, which stand before its path. */
export const MAP_OPTIONS = /^(-[a-z]+( (on|off|-?[\d.]+)(?= ))+ )+/;

export interface CheckedObj {
  /** One object with only vertices, materials and faces, whose indices all count from the start. */
  readonly text: string;
  /** For each vertex, if it has one. */
  readonly colors: (number[] | undefined)[];
  readonly libraries: string[];
  /** By the numbers that stand for them in `text`. */
  readonly materials: string[];
  readonly hasLines: boolean;
}

const LISTS = ['v', 'vt', 'vn'];
const NOUNS = ['vertex', 'texture coordinate', 'normal'];
const OTHERS = /^(o|g|s|mg|vp|usemap|maplib|lod|bevel|[cd]_interp|(shadow|trace)_obj|l|p|mtllib)$/;

export function checkObj(bytes: Uint8Array): CheckedObj {
  const [kept, libraries, materials]: string[][] = [[], [], []];
  const colors: CheckedObj['colors'] = [];
  const counts = [0, 0, 0];
  const highest = counts.map(() => ({ index: 0, line: 0 }));
  let [triangles, hasLines] = [0, false];
  const cornerOf = (word: string, line: number): string => {
    if (!/^-?\d+(\/(-?\d+)?){0,2}$/.test(word))
      throw new Error(`line ${line}: ${quote(word)} is not a face's corner`);
    const indices = word.split('/').map((text, list) => {
      if (!text) return 0;
      const index = +text < 0 ? counts[list] + 1 + +text : +text;
      if (index < 1) throw new Error(`line ${line}: there is no ${NOUNS[list]} ${+text}`);
      if (index > highest[list].index) highest[list] = { index, line };
      return index;
    });
    return indices.join('/');
  };

  for (const statement of statementsOf(bytes)) {
    const [line, keyword, words] = statement;
    const list = LISTS.indexOf(keyword);
    if (list >= 0) {
      const numbers = numbersOf(statement, keyword === 'vt' ? 1 : 3);
      if (keyword === 'v') colors.push(numbers.length >= 6 ? numbers.slice(3, 6) : undefined);
      kept.push(`${keyword} ${numbers.join(' ')}`);
      counts[list]++;
    } else if (keyword === 'f') {
      if (words.length < 3) throw new Error(`line ${line}: a face needs three corners`);
      triangles += words.length - 2;
      if (triangles <= MAX_TRIANGLES) kept.push(`f ${words.map((word) => cornerOf(word, line)).join(' ')}`);
    } else if (keyword === 'usemtl') kept.push(`usemtl ${materials.push(words.join(' ')) - 1}`);
    else if (!OTHERS.test(keyword))
      throw new Error(
        `line ${line}: ${quote(keyword)} is no part of an OBJ of polygons; Iskra reads .glb, .gltf and .obj`,
      );
    if (keyword === 'mtllib') libraries.push(...librariesIn(words));
    hasLines ||= keyword === 'l' || keyword === 'p';
    if (triangles > MAX_TRIANGLES || counts[list] > 3 * MAX_TRIANGLES)
      throw new Error(`it is over the limit of ${figure(MAX_TRIANGLES)} triangles, by line ${figure(line)}`);
  }
  highest.forEach(({ index, line }, list) => {
    if (index > counts[list])
      throw new Error(`line ${line}: there is no ${NOUNS[list]} ${index}; the file has ${counts[list]}`);
  });
  return { text: kept.join('\n'), colors, libraries, materials, hasLines };
}
