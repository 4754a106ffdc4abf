import { expect, test } from 'vitest';
import { reencode } from '../../editor/files/save/reencode.js';
import { decodeFile } from '../../editor/files/text-format.js';

// The bytes are iconv's.
test.each([
  ['windows-1251', 'искра', 'e8f1eaf0e0'],
  ['windows-1250', 'źródło', '9f72f364b36f'],
  ['shift_jis', 'ソース', '835c815b8358'],
  ['gbk', '火花', 'bbf0bba8'],
])('words in %s are read again on an edited line, and typed ones stay', (encoding, word, hex) => {
  const bytes = Buffer.concat([
    Buffer.from('{ "rate": 1, "name": "'),
    Buffer.from(hex, 'hex'),
    Buffer.from('" }\r\n'),
  ]);
  const edited = `${decodeFile(bytes).text.replace('1', '20')}// déjà`;
  expect(reencode(edited, bytes, encoding)).toBe(`{ "rate": 20, "name": "${word}" }\n// déjà`);
});
