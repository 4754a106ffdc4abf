import type { Finding, Path } from '../../messages/errors.js';
import { quote } from '../../messages/wording.js';

export const BUILT_IN_NAMES = [
  'position',
  'velocity',
  'age',
  'lifetime',
  'life',
  'time',
  'index',
  'parent',
  'PI',
];

/** Checks that an expression could use the last key of `path` as the name of a param or an attribute. */
export function checkName(path: Path, report: (finding: Finding) => void, isTaken = false): void {
  const name = path.at(-1) as string;
  const refuse = (reason: string): void => report({ path, message: `${quote(name)} ${reason}`, inKey: true });
  if (!/^[\p{L}_][\p{L}\d_]*$/u.test(name))
    refuse('is not a valid name: use letters, digits and _, starting with a letter');
  else if (BUILT_IN_NAMES.includes(name)) refuse('is a built-in name; choose another');
  else if (isTaken) refuse('is already the name of a param');
}
