import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { nearestName } from '../messages/wording.js';

const FOLDER = fileURLToPath(new URL('../../presets', import.meta.url));

export function presetNames(): string[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'))
    .sort();
}

/** The preset's file. `wanted` says, for the message when there is none, what the name could have been. */
export function presetPath(name: string, wanted = 'preset'): string {
  const names = presetNames();
  if (names.includes(name)) return join(FOLDER, `${name}.json`);
  const nearest = nearestName(name, names);
  const hint = nearest ? `did you mean "${nearest}"?` : '"iskra list" shows the presets';
  throw new Error(`there is no ${wanted} "${name}"; ${hint}`);
}
