import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { Lines } from '../../effect/lines.js';
import type { Conversion } from '../conversion.js';
import { checkParts } from '../parts.js';
import { Abridged } from './abridged.js';

export interface XmlElement {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly XmlElement[];
  readonly text: string;
  readonly offset?: number;
}

type ParsedNode = Record<string | symbol, unknown>;

const ATTRIBUTES = ':@';
const TEXT = '#text';
const CDATA = '#cdata';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** XML's own entities, and numbered characters. One that the file declares could grow without bound, so it stays. */
function unescaped(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g,
    (written, name?: string, digits?: string) => {
      if (name) return ENTITIES[name];
      const code = Number(`0${digits}`);
      return code <= 0x10ffff ? String.fromCodePoint(code) : written;
    },
  );
}

/** The root element, which must be `rootTag`. */
export function readXml(source: string, rootTag: string, conversion: Conversion): XmlElement {
  checkParts(source, /<|=\s*["']/g, 'tags and attributes', conversion);
  const abridged = new Abridged(source);
  // The parser would shorten each CRLF, and its offsets would no longer be the file's.
  const text = abridged.text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n');
  if (!new RegExp(`</${rootTag}\\s*>|<${rootTag}\\s*/>`, 'i').test(text))
    conversion.refuse('', `the file is cut short: it ends before </${rootTag}>`, source.trimEnd().length);
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { msg, line, col } = verdict.err;
    conversion.refuse(
      '',
      `not valid XML: ${msg}`,
      abridged.sourceOffset(new Lines(text).offsetOf(line, col)),
    );
  }
  const root = parse(text, abridged, conversion).find(
    ({ tag }) => tag.toLowerCase() === rootTag.toLowerCase(),
  );
  return root ?? conversion.refuse('', `expected <${rootTag}> as the outermost element`, 0);
}

function parse(text: string, abridged: Abridged, conversion: Conversion): XmlElement[] {
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    processEntities: false,
    cdataPropName: CDATA,
    parseTagValue: false,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignorePiTags: true,
  });
  try {
    return elementsOf(parser.parse(text) as ParsedNode[], abridged);
  } catch (error) {
    return conversion.refuse('', `this XML cannot be read: ${(error as Error).message}`);
  }
}

function textOf(node: ParsedNode, abridged: Abridged): string {
  const literal = node[CDATA] as ParsedNode[] | undefined;
  const text = abridged.restore(((literal?.[0] ?? node)[TEXT] as string | undefined) ?? '');
  return literal ? text : unescaped(text);
}

function elementsOf(nodes: readonly ParsedNode[], abridged: Abridged): XmlElement[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ATTRIBUTES);
    if (tag === undefined || tag === TEXT || tag === CDATA) return [];
    const inner = node[tag] as ParsedNode[];
    const place = node[XMLParser.getMetaDataSymbol() as symbol] as { startIndex?: number } | undefined;
    const attributes = Object.entries((node[ATTRIBUTES] ?? {}) as Record<string, string>);
    return {
      tag,
      attributes: Object.fromEntries(
        attributes.map(([name, value]) => [name, unescaped(abridged.restore(value))]),
      ),
      children: elementsOf(inner, abridged),
      text: inner.map((child) => textOf(child, abridged)).join(''),
      offset: place?.startIndex && abridged.sourceOffset(place.startIndex),
    };
  });
}
