import { BUILTIN_MESHES, BUILTIN_TEXTURES } from 'iskra/tools';
import { createScanner, stripComments } from 'jsonc-parser';
import { endOf, keyOf, type Path } from '../document/tree.js';
import { type JsonSchema, schemaAt } from '../schema/index.js';
import { optionsAt, readOutline, type Spot, spotAt, takesExpression } from './outline.js';
import { emittersOf, mapsOf, wordsAt } from './vocabulary.js';

export interface Suggestion {
  label: string;
  type: string;
  detail?: string;
  info?: string;
  /** What is written, in two parts with the cursor between. */
  insert: [string, string];
}

export interface Suggestions {
  /** The stretch that a suggestion replaces. */
  from: number;
  to: number;
  /** Where what is typed of its label begins. */
  typedFrom: number;
  /** Where the entry before a new key lacks its comma. */
  commaAt?: number;
  options: Suggestion[];
}

const COLON = /^\s*:/;

/** The text or the bare word that is being typed at an offset, if any. Undefined in a comment. */
function tokenAt(text: string, offset: number): { from: number; to: number } | undefined {
  const scanner = createScanner(text);
  while (scanner.getPosition() < offset) scanner.scan();
  const [from, to] = [scanner.getTokenOffset(), scanner.getPosition()];
  const token = text.slice(from, to);
  if (token.startsWith('/') || (offset === to && /^".*"$/.test(token))) return undefined;
  return /^["\w$]/.test(token) ? { from, to } : { from: offset, to: offset };
}

/** The start of a value, where the schema leaves one kind of it. */
function opening(options: JsonSchema[]): [string, string] {
  const types = new Set(options.map(({ type, enum: choices }) => (choices ? 'string' : type)));
  const openings: Record<string, [string, string]> = {
    object: ['{ ', ' }'],
    array: ['[', ']'],
    string: ['"', '"'],
  };
  return (types.size === 1 && openings[[...types][0]!]) || ['', ''];
}

function keySuggestions({ node, path }: Spot, data: unknown, rest: string): Suggestion[] {
  const owner = path.slice(0, -1);
  const taken = node.parent!.parent!.children!.map(keyOf);
  const keys = new Set(optionsAt(owner, data).flatMap(({ properties = {} }) => Object.keys(properties)));
  const comma = /^\s*["/]/.test(rest) ? ',' : '';
  return [...keys]
    .filter((key) => !taken.includes(key))
    .map((label) => {
      const [start, end] = opening(optionsAt([...owner, label], data));
      const insert: Suggestion['insert'] = COLON.test(rest)
        ? [`"${label}"`, '']
        : [`"${label}": ${start}`, end + comma];
      return { label, type: 'property', info: describe([...owner, label], data), insert };
    });
}

function missingComma(text: string, { node }: Spot): number | undefined {
  const before = node.parent!.parent!.children!.findLast(({ offset }) => offset < node.offset)?.children?.[1];
  return before && !stripComments(text.slice(endOf(before), node.offset)).includes(',')
    ? endOf(before)
    : undefined;
}

function choicesAt(path: Path, data: unknown): unknown[] {
  const place = path.slice(2).join('.');
  if (/^draw\.(\d+\.)?(texture$|maps\.)/.test(place)) return [...BUILTIN_TEXTURES];
  if (/^(draw\.(\d+\.)?|shape\.)mesh$/.test(place)) return Object.keys(BUILTIN_MESHES);
  if (/^draw\.(\d+\.)?material\.\d+\.(map|normalMap)$/.test(place)) return mapsOf(path, data);
  if (place === 'from.emitter')
    return emittersOf(data).flatMap(({ name }, i) => (i === path[1] ? [] : [name]));
  return optionsAt(path, data).flatMap(
    (one): unknown[] => one.enum ?? (one.type === 'boolean' ? [true, false] : [one.const]),
  );
}

function valueSuggestions(path: Path, data: unknown): Suggestion[] {
  return [...new Set(choicesAt(path, data))]
    .filter((value) => value !== undefined)
    .map((value) => ({
      label: String(value),
      type: 'enum',
      info: path.at(-1) === 'type' ? describeType(path, data, value) : undefined,
      insert: [JSON.stringify(value), ''],
    }));
}

export const describe = (path: Path, data: unknown): string | undefined => schemaAt(path, data)?.description;

function describeType(path: Path, data: unknown, type: unknown): string | undefined {
  const trial = structuredClone(data);
  path.slice(0, -1).reduce((value, key) => value[key] as never, trial as Record<string, unknown>).type = type;
  return describe(path, trial);
}

function wordSuggestions(text: string, offset: number, path: Path, data: unknown): Suggestions | undefined {
  const line = text.slice(text.lastIndexOf('"', offset - 1) + 1, offset);
  const typed = /[\p{L}\d_#]*$/u.exec(line)![0];
  if (/^[\d#]/.test(typed)) return undefined;
  const from = offset - typed.length;
  const options = wordsAt(path, data, line.slice(0, line.length - typed.length)).map((word): Suggestion => {
    const needsBrackets = word.type === 'function' && text[offset] !== '(';
    return { ...word, insert: needsBrackets ? [`${word.label}(`, ')'] : [word.label, ''] };
  });
  return { from, to: offset, typedFrom: from, options };
}

/** What the schema and the expression language allow at an offset. */
export function suggestionsAt(text: string, offset: number): Suggestions | undefined {
  const token = tokenAt(text, offset);
  if (!token) return undefined;
  // With an empty text in place of what is half typed, the parser can say what belongs there.
  const rest = text.slice(token.to);
  const probe = (placeholder: string) => {
    const outline = readOutline(text.slice(0, token.from) + placeholder + rest);
    return { data: outline.data, spot: spotAt(outline, token.from + 1) };
  };
  const asValue = probe('""');
  // A key with no value would hide from the parser the key after it.
  const { data, spot } = asValue.spot?.isKey && !COLON.test(rest) ? probe('"":0') : asValue;
  if (spot?.node.offset !== token.from) return undefined;

  const isQuoted = token.to > token.from && text[token.from] === '"';
  if (!spot.isKey && isQuoted && takesExpression(spot.path, data))
    return wordSuggestions(text, offset, spot.path, data);
  const options = spot.isKey ? keySuggestions(spot, data, rest) : valueSuggestions(spot.path, data);
  const commaAt = spot.isKey ? missingComma(text, spot) : undefined;
  return { ...token, typedFrom: token.from + Number(isQuoted), commaAt, options };
}
