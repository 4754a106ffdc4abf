// The editor works on text with plain line feeds. A file gets back the encoding and the line ends it came with.
import { decodeText, encodingOf } from '../../src/effect/decode-text.js';

const LINE_END = /\r\n?|\n/g;
const BYTE_ORDER_MARKS = [
  [0xef, 0xbb, 0xbf],
  [0xff, 0xfe],
  [0xfe, 0xff],
];

function decodeAnyway(bytes: Uint8Array): { text: string; isGuessed: boolean } {
  const { text, damagedAt } = decodeText(bytes);
  if (text.includes('\0')) throw new Error('it is not a text file');
  if (damagedAt === undefined) return { text, isGuessed: false };
  if (encodingOf(bytes) !== 'utf-8') throw new Error('its UTF-16 is damaged');
  return { text: new TextDecoder('windows-1252').decode(bytes), isGuessed: true };
}

/** `isGuessed` says that the file is not Unicode, and was read as Windows-1252. It is then saved as UTF-8. */
export function decodeFile(bytes: Uint8Array): { text: string; isGuessed: boolean } {
  const { text, isGuessed } = decodeAnyway(bytes);
  return { text: text.replace(LINE_END, '\n'), isGuessed };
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
  const hasMark = BYTE_ORDER_MARKS.some((mark) => mark.every((byte, i) => original[i] === byte));
  const whole = (hasMark ? '\ufeff' : '') + restoreLineEnds(text, decodeAnyway(original).text);
  const encoding = encodingOf(original);
  return encoding === 'utf-8' ? new TextEncoder().encode(whole) : encodeUtf16(whole, encoding === 'utf-16le');
}
