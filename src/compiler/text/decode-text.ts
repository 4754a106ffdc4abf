// In a browser this is the browser's own decoder. Node 20's takes Windows-1252 for Latin-1, and so loses œ and €.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

export interface DecodedText {
  readonly text: string;
  /** Why the text cannot be trusted, and the first character that shows it. */
  readonly fault?: { readonly message: string; readonly offset: number };
}

/** By the byte order mark, or else by the zero half of the first character, which is ASCII in every format. */
export const unicodeOf = (bytes: Uint8Array): string | null =>
  getBOMEncoding(bytes) ?? (bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0 ? 'utf-16be' : null);

/** Reads bytes in the encoding that their start shows, or else in `encoding`. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): DecodedText {
  const label = unicodeOf(bytes) ?? encoding;
  try {
    return { text: new TextDecoder(label, { fatal: true }).decode(bytes) };
  } catch {
    // Only so that the message can name the line.
    const text = new TextDecoder(label).decode(bytes);
    const message = `this is not valid ${label.toUpperCase()}; save the file as UTF-8`;
    return { text, fault: { message, offset: text.indexOf('\ufffd') } };
  }
}

/** For a text that holds U+0000, as UTF-32 and most binary files give. */
export const NOT_TEXT = 'this is not a text file, or it is UTF-32; save it as UTF-8';
