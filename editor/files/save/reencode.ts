import { decodeText } from 'iskra/tools';

/** In Shift JIS, GBK and Big5, a letter's later bytes may look like ASCII. */
const NOT_ASCII = /(?:\P{ASCII}[\d@-~]?)+/gu;

/**
 * An edited `text` that was first shown from `bytes` as Windows-1252, with the words that came from those bytes
 * read in `encoding`. What the user has typed since stays as it is.
 */
export function reencode(text: string, bytes: Uint8Array, encoding: string): string {
  const shown = decodeText(bytes, 'windows-1252').text;
  // It has one letter for each byte, unless a byte order mark has settled the encoding.
  if (shown.length !== bytes.length) return text;
  const places = new Map([...shown.matchAll(NOT_ASCII)].map(({ 0: word, index }) => [word, index]));
  const decoder = new TextDecoder(encoding);
  return text.replace(NOT_ASCII, (word) => {
    const start = places.get(word);
    return start === undefined ? word : decoder.decode(bytes.subarray(start, start + word.length));
  });
}
