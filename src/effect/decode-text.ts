export function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe && third === 0 && fourth === 0) || (first === 0 && second === 0)) {
    throw new Error('the file is UTF-32, or is not text; save it as UTF-8');
  }
  // With no byte order mark, the zero half of the first ASCII character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** `damagedAt` is the first character whose bytes are not valid, as in a file from an 8-bit code page. */
export function decodeText(bytes: Uint8Array): { text: string; damagedAt?: number } {
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    return { text, damagedAt: text.indexOf('\ufffd') };
  }
}
