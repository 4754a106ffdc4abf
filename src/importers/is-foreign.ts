import { decodeText } from '../compiler/text/decode-text.js';
import { hasEmitters } from './shared/json.js';
import { Source, UnknownFormatError } from './source.js';
import { isPackage } from './unity-package/is-package.js';

/** Whether a file is meant as an Iskra effect, however many mistakes it has. */
export function looksLikeEffect(bytes: Uint8Array): boolean {
  try {
    return hasEmitters(decodeText(bytes).text);
  } catch {
    return false;
  }
}

/** What the importers make of a file. One that is `refused` is of a kind that they know, and can say more about. */
export function verdictOn(bytes: Uint8Array, name?: string): 'importable' | 'refused' | 'unknown' {
  if (isPackage(bytes)) return 'importable';
  if (looksLikeEffect(bytes)) return 'unknown';
  try {
    new Source(bytes, name);
    return 'importable';
  } catch (error) {
    return error instanceof UnknownFormatError ? 'unknown' : 'refused';
  }
}

/** Whether an importer claims a file, even if only to refuse it. */
export const isForeign = (bytes: Uint8Array, name?: string): boolean => verdictOn(bytes, name) !== 'unknown';
