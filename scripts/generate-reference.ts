import { writeFileSync } from 'node:fs';
import { PLAIN_PROGRAMS_PATH, plainProgramsText } from './plain-programs.js';
import { generateReference } from './reference/index.js';

const files = { ...generateReference(), [PLAIN_PROGRAMS_PATH]: await plainProgramsText() };
for (const [path, text] of Object.entries(files)) {
  writeFileSync(new URL(`../${path}`, import.meta.url), text);
}
