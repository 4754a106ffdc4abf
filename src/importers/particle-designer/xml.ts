import { SaxesParser } from 'saxes';
import { printable } from '../../messages/wording.js';
import type { Conversion } from '../conversion.js';
import { checkParts } from '../shared/limits.js';

export interface XmlElement {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  text: string;
  readonly offset: number;
}

/** The parser starts a new piece of text at each. An image of 32 MB, in indented lines of base64, has half as many. */
const MAX_BREAKS = 2_000_000;

/** The root element, which must be `rootTag`. */
export function readXml(source: string, rootTag: string, conversion: Conversion): XmlElement {
  checkParts(source, /[<&]|=\s*["']/g, 'tags, attributes and entities', conversion);
  checkParts(source, /\r\n?|[\n\t]/g, 'line ends and tabs', conversion, MAX_BREAKS);
  if (!new RegExp(`</${rootTag}\\s*>|<${rootTag}\\s*/>`, 'i').test(source))
    conversion.refuse('', `the file is cut short: it ends before </${rootTag}>`, source.trimEnd().length);

  const parser = new SaxesParser({ position: false, xmlns: false } as const);
  const open: XmlElement[] = [{ tag: '', attributes: {}, children: [], text: '', offset: 0 }];
  const addText = (text: string): void => void (open[open.length - 1].text += text);
  parser.on('opentag', ({ name, attributes }) => {
    const offset = source.lastIndexOf('<', parser.position - 1);
    const element: XmlElement = { tag: name, attributes, children: [], text: '', offset };
    open[open.length - 1].children.push(element);
    open.push(element);
  });
  let closed = '';
  parser.on('closetag', () => {
    const element = open.pop()!;
    element.text = element.text.trim();
    closed = element.tag;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    // An entity that the file declares could grow without bound, so the parser leaves it as it is written.
    if (message === 'undefined entity.') return;
    const refuse = (cause: string, offset = parser.position - 1): never =>
      conversion.refuse('', `not valid XML: ${printable(cause.slice(0, 120))}`, offset);
    if (message === 'unexpected close tag.') refuse(`expected </${closed}>`);
    if (message === 'malformed comment.') refuse('a comment may not hold "--"');
    // The parser takes all that follows a lone "&" for an entity's name, and so fails far from it.
    const ampersand = /^unclosed tag|entity/.test(message) ? source.search(/&(?![#\w.:-]+;)/) : -1;
    if (ampersand >= 0) refuse('write "&" as "&amp;"', ampersand);
    refuse(message);
  });
  parser.write(source).close();

  const [root] = open[0].children;
  if (root.tag.toLowerCase() === rootTag.toLowerCase()) return root;
  return conversion.refuse('', `expected <${rootTag}> as the outermost element`, root.offset);
}
