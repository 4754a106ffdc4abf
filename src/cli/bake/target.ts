import { basename, extname } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Format } from '../../bake/formats/format.js';

export type Kind = 'gif' | 'apng' | 'cast' | 'sequence' | 'sheet';

export interface Target {
  readonly kind: Kind;
  readonly path: string;
}

const KINDS = new Map<string, Kind>([
  ['.gif', 'gif'],
  ['.apng', 'apng'],
  ['.cast', 'cast'],
  ['.png', 'sheet'],
]);

/** Where the frame's number goes: `%d`, or `%04d` for four digits. */
const NUMBER = /%(\d{0,2})d/g;

export function parseTarget(path: string): Target {
  const kind = KINDS.get(extname(path).toLowerCase());
  if (!kind) throw new InvalidArgumentError('Expected a name that ends in .gif, .apng, .cast or .png.');
  const numbers = basename(path).match(NUMBER)?.length ?? 0;
  if (numbers === 0) return { kind, path };
  if (numbers === 1 && kind === 'sheet') return { kind: 'sequence', path };
  throw new InvalidArgumentError(
    'Expected one number in the name of a sequence, and .png, such as fire-%04d.png.',
  );
}

export function pathOfFrame(pattern: string, frame: number): string {
  const name = basename(pattern);
  const numbered = name.replace(NUMBER, (_, digits) => String(frame).padStart(Number(digits), '0'));
  return pattern.slice(0, pattern.lastIndexOf(name)) + numbered;
}

/** The number of the frame that a file in the pattern's folder is named as, if any. */
export function frameOfName(pattern: string, name: string): number | undefined {
  const [before, , after] = basename(pattern).split(NUMBER);
  const digits = name.slice(before.length, -after.length);
  const frame = Number(digits);
  return /^\d+$/.test(digits) && basename(pathOfFrame(pattern, frame)) === name ? frame : undefined;
}

/** Each thread loads only the format in use. */
export const FORMATS: Record<Kind, () => Promise<Format>> = {
  gif: async () => (await import('../../bake/formats/gif.js')).gif,
  apng: async () => (await import('../../bake/formats/apng.js')).apng,
  cast: async () => (await import('../../bake/formats/cast.js')).cast,
  sequence: async () => (await import('../../bake/formats/sequence.js')).sequence,
  sheet: async () => (await import('../../bake/formats/sheet.js')).sheet,
};
