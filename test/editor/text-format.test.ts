import { expect, test } from 'vitest';
import { decodeFile, encodeFile } from '../../editor/files/text-format.js';

const ENCODINGS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};
const LAYOUTS = [
  '{\n// é🔥\nX\n}\n',
  '{\r\n// é🔥\r\nX\r\n}',
  '{\r// é🔥\rX\r}\r',
  '{\n// é🔥\r\nX\r\n\r\n\n}\r\n',
];

test.each(Object.entries(ENCODINGS))('an edit keeps %s, its mark and every line end', (_, encode) => {
  for (const layout of LAYOUTS.flatMap((layout) => [`\ufeff${layout}`, layout])) {
    const { text } = decodeFile(encode(layout));
    expect(text).toMatch(/^\{\n\/\/ é🔥\nX\n+\}\n?$/u);
    expect(Buffer.from(encodeFile(text.replace('X', 'Y'), encode(layout)))).toEqual(
      encode(layout.replace('X', 'Y')),
    );
  }
});

test('a file in an 8-bit code page is flagged, and saved as the UTF-8 that loading needs', () => {
  const original = Buffer.from('// é\r\n{}', 'latin1');
  expect(decodeFile(original)).toEqual({ text: '// é\n{}', isGuessed: true });
  expect(Buffer.from(encodeFile('// é\n{}', original))).toEqual(Buffer.from('// é\r\n{}'));
});
