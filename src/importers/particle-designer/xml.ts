import { XMLParser, XMLValidator } from 'fast-xml-parser';
import type { Conversion } from '../conversion.js';
import { offsetAt } from './offset.js';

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

/** The root element, which must be `rootTag`. Entities stay as they are written. */
export function readXml(source: string, rootTag: string, conversion: Conversion): XmlElement {
  // The parser would shorten each CRLF, and its offsets would no longer be the file's.
  const text = source.replaceAll('\r\n', ' \n');
  if (!new RegExp(`</${rootTag}\\s*>|<${rootTag}\\s*/>`, 'i').test(text))
    conversion.refuse('', `the file is cut short: it ends before </${rootTag}>`, text.trimEnd().length);
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { msg, line, col } = verdict.err;
    conversion.refuse('', `not valid XML: ${msg}`, offsetAt(source, line, col));
  }
  const root = parse(text, conversion).find(({ tag }) => tag.toLowerCase() === rootTag.toLowerCase());
  return root ?? conversion.refuse('', `expected <${rootTag}> as the outermost element`, 0);
}

function parse(text: string, conversion: Conversion): XmlElement[] {
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    processEntities: false,
    parseTagValue: false,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignorePiTags: true,
  });
  try {
    return elementsOf(parser.parse(text) as ParsedNode[]);
  } catch (error) {
    return conversion.refuse('', `this XML cannot be read: ${(error as Error).message}`);
  }
}

function elementsOf(nodes: readonly ParsedNode[]): XmlElement[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ATTRIBUTES);
    if (tag === undefined || tag === TEXT) return [];
    const inner = node[tag] as ParsedNode[];
    const place = node[XMLParser.getMetaDataSymbol() as symbol] as { startIndex?: number } | undefined;
    return {
      tag,
      attributes: (node[ATTRIBUTES] ?? {}) as Record<string, string>,
      children: elementsOf(inner),
      text: inner.map((child) => (child[TEXT] as string | undefined) ?? '').join(''),
      offset: place?.startIndex,
    };
  });
}
