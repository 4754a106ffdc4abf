import { type Dictionary, endOfString, SyntaxFault, VariantReader } from './variant.js';

/** A heading such as `[node name="Fire"]`, and the place of the properties under it. */
export interface Section {
  readonly tag: string;
  readonly fields: Dictionary;
  readonly offset: number;
  readonly body: number;
}

/** A `.tscn` or a `.tres`. Only its headings are parsed, so the meshes and maps of a big scene cost one scan. */
export interface Document {
  readonly text: string;
  /** From the folder of the imported file. That file itself has none. */
  readonly path?: string;
  /** 2 is Godot 3. 3 and 4 are Godot 4. */
  readonly format: number;
  readonly header: Section;
  readonly external: Map<string, Section>;
  readonly internal: Map<string, Section>;
  readonly nodes: Section[];
  /** What a `.tres` holds. */
  resource?: Section;
}

const STRUCTURE = /["()[\]{}\r\n]/g;
const KEY = /[^=\r\n]*/y;

/** A value ends with its line, unless a bracket or a string is open. */
function endOfValue(text: string, start: number): number {
  let depth = 0;
  STRUCTURE.lastIndex = start;
  while (STRUCTURE.test(text)) {
    const at = STRUCTURE.lastIndex - 1;
    const sign = text[at];
    if (sign === '"') STRUCTURE.lastIndex = endOfString(text, at);
    else if ('([{'.includes(sign)) depth++;
    else if (')]}'.includes(sign) && --depth < 0) throw new SyntaxFault(`this "${sign}" closes nothing`, at);
    else if (depth === 0 && sign < ' ') return at;
  }
  if (depth > 0) throw new SyntaxFault('this value is never closed, so the file may be cut short', start);
  return text.length;
}

/** Passes over the properties up to the next heading, and notes where each value starts. */
function skipProperties(text: string, reader: VariantReader, offsets?: Map<string, number>): void {
  for (let next = reader.peek(); next && next !== '['; next = reader.peek()) {
    const start = (KEY.lastIndex = reader.at);
    const quoted = next === '"' ? (reader.value() as string) : undefined;
    if (quoted === undefined && KEY.test(text)) {
      reader.at = KEY.lastIndex;
      if (text[reader.at] !== '=') throw new SyntaxFault('expected a property, as in "amount = 8"', start);
    }
    const end = reader.at;
    reader.expect('=');
    if (!reader.peek()) reader.fail('a value');
    offsets?.set(quoted ?? text.slice(start, end).trim(), reader.at);
    reader.at = endOfValue(text, reader.at);
  }
}

function readSection(text: string, reader: VariantReader): Section {
  reader.expect('[');
  const offset = reader.at - 1;
  const tag = reader.token('the name of a section');
  const fields: Dictionary = new Map();
  while (!reader.take(']')) {
    const name = reader.token('a field or "]"');
    reader.expect('=');
    fields.set(name, reader.value());
  }
  const body = reader.at;
  skipProperties(text, reader);
  return { tag, fields, offset, body };
}

/** A field as text. Godot 3 has numbers for ids. */
export function fieldOf({ fields }: Section, name: string): string | undefined {
  const value = fields.get(name);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/** Where the value of each property of a section starts. */
export function propertiesOf({ text }: Document, { body }: Section): Map<string, number> {
  const offsets = new Map<string, number>();
  skipProperties(text, new VariantReader(text, body), offsets);
  return offsets;
}

/** Throws a `SyntaxFault`. */
export function readDocument(text: string, path?: string): Document {
  const reader = new VariantReader(text, 0);
  const header = readSection(text, reader);
  const format = Number(fieldOf(header, 'format') ?? 3);
  if (!(format >= 2))
    throw new SyntaxFault('this file is from Godot 2; open it in Godot 3 or 4, and save it', header.offset);
  const document: Document = {
    text,
    path,
    format,
    header,
    external: new Map(),
    internal: new Map(),
    nodes: [],
  };
  while (reader.peek()) {
    const section = readSection(text, reader);
    const id = fieldOf(section, 'id') ?? '';
    if (section.tag === 'node') document.nodes.push(section);
    else if (section.tag === 'ext_resource') document.external.set(id, section);
    else if (section.tag === 'sub_resource') document.internal.set(id, section);
    else if (section.tag === 'resource') document.resource = section;
  }
  return document;
}
