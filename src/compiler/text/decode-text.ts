// In a browser this is the browser's own decoder. Node 20's takes Windows-1252 for Latin-1, and so loses œ and €.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

export interface DecodedText {
  readonly text: string;
  /** Why the text cannot be trusted, and the first character that shows it. */
  readonly fault?: { readonly message: string; readonly offset: number };
}

/** Reads bytes in the encoding of their byte order mark, or in `encoding` if they have none. Nothing is guessed. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): DecodedText {
  const label = getBOMEncoding(bytes) ?? encoding;
  try {
    return { text: new TextDecoder(label, { fatal: true }).decode(bytes) };
  } catch {
    // Only so that the message can name the line.
    const text = new TextDecoder(label).decode(bytes);
    const message = `this is not valid ${label.toUpperCase()}; save the file as UTF-8`;
    return { text, fault: { message, offset: text.indexOf('\ufffd') } };
  }
}

/** For a text that holds U+0000, as those encodings give when they are read as UTF-8. */
export const NOT_TEXT =
  'this is not a text file, or it is UTF-32, or UTF-16 with no byte order mark; save it as UTF-8';
