import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * The shells of Windows leave `*` and `?` to the program. They are expanded in a file's name, not in its folders.
 * As in other shells, a pattern that matches nothing stays as it is, and no wildcard matches a leading dot.
 */
export function expandWildcards(argument: string): string[] {
  const [folder, pattern] = [dirname(argument), basename(argument)];
  if (process.platform !== 'win32' || !/[*?]/.test(pattern) || !existsSync(folder)) return [argument];
  const source = pattern.replace(/\*+|\W/g, (sign) =>
    sign[0] === '*' ? '.*' : sign === '?' ? '.' : `\\${sign}`,
  );
  const matcher = new RegExp(`^${pattern.startsWith('.') ? '' : '(?!\\.)'}${source}$`, 'i');
  const names = readdirSync(folder).filter((name) => matcher.test(name));
  return names.length > 0 ? names.sort().map((name) => join(folder, name)) : [argument];
}
