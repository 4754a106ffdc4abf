import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import type { Format } from '../conversion.js';
import { binaryPlist, SPELLINGS } from './spellings.js';

export const particleDesigner: Format = {
  name: 'Particle Designer',
  recognises: (text) => SPELLINGS.some((spelling) => spelling.recognises(text)),
  codePageOf(text) {
    if (binaryPlist.recognises(text)) return { label: 'latin1' };
    const declared = /^\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w-]+)/.exec(text.slice(0, 256))?.[1];
    const label = declared && normalizeEncoding(declared);
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    return label && !/^utf|^replacement/.test(label) ? { label } : undefined;
  },
  convert: async (text, conversion, bytes) => (await import('./convert.js')).convert(text, conversion, bytes),
};
