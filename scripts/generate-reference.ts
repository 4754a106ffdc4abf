import { writeFileSync } from 'node:fs';
import { generateReference } from './reference/index.js';

for (const [path, text] of Object.entries(generateReference())) {
  writeFileSync(new URL(`../${path}`, import.meta.url), text);
}
