import type { Format } from '../conversion.js';

/** The text files of libGDX's 2D particle editors. */
export const gdx: Format = {
  name: 'libGDX',
  recognises: (text) => /^[ \t\uFEFF]*- Delay -/im.test(text.slice(0, 1024)),
  // Java before 18 saves in the code page of the system.
  codePageOf: () => ({ label: 'windows-1252', isGuess: true }),
  convert: async (text, conversion) => (await import('./convert.js')).convert(text, conversion),
};
