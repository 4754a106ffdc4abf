// The editor works on text with plain line feeds. A file gets back the encoding and the line ends it came with.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { decodeText, NOT_TEXT, unicodeOf } from 'iskra/tools';

const LINE_END = /\r\n?|\n/g;

/**
 * `isGuessed` says that the file is not valid Unicode, so the text may be wrong, and must never be saved over
 * it. Such a file is shown as Windows-1252, unless it has a byte order mark or is UTF-16.
 */
export function decodeFile(bytes: Uint8Array): { text: string; isGuessed: boolean } {
  const unicode = decodeText(bytes);
  const { text } = unicode.fault ? decodeText(bytes, 'windows-1252') : unicode;
  if (text.includes('\0')) throw new Error(NOT_TEXT);
  return { text: text.replace(LINE_END, '\n'), isGuessed: !!unicode.fault };
}

/** A line that was in the original keeps its own end, and any other gets the commonest. */
function restoreLineEnds(text: string, original: string): string {
  const ends = original.match(LINE_END) ?? [];
  const count = (kind: string) => ends.filter((end) => end === kind).length;
  const usual = ['\n', '\r\n', '\r'].reduce((best, kind) => (count(kind) > count(best) ? kind : best));
  if (count(usual) === ends.length) return text.replaceAll('\n', usual);

  const lines = original.split(LINE_END);
  const endsOf = new Map(lines.map((line) => [line, [] as string[]]));
  for (let i = ends.length - 1; i >= 0; i--) endsOf.get(lines[i])!.push(ends[i]);
  return text.replace(
    /([^\n]*)(\n|$)/g,
    (_, line, end) => line + (end && (endsOf.get(line)?.pop() ?? usual)),
  );
}

function encodeUtf16(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** The text as bytes, in the manner of the file that it came from. */
export function encodeFile(text: string, original: Uint8Array = new Uint8Array()): Uint8Array {
  const encoding = unicodeOf(original);
  const whole = (getBOMEncoding(original) ? '\ufeff' : '') + restoreLineEnds(text, decodeText(original).text);
  return encoding?.startsWith('utf-16')
    ? encodeUtf16(whole, encoding === 'utf-16le')
    : new TextEncoder().encode(whole);
}
