import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licences of the packages in a bundle, which ask to travel with their code and fonts. */
export function licencesOf({ inputs }) {
  const folders = Object.keys(inputs).flatMap(
    // A module that a package leaves out in browsers is marked so, and is not in the bundle.
    (path) => /^(?!\(disabled\)).*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return `== ${name} ==\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : license}\n`;
  });
}
