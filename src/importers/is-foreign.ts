import { decodeText } from '../compiler/text/decode-text.js';
import { hasEmitters } from './json.js';
import { Source, UnknownFormatError } from './source.js';

/** Whether a file is meant as an Iskra effect, however many mistakes it has. */
export function looksLikeEffect(bytes: Uint8Array): boolean {
  try {
    return hasEmitters(decodeText(bytes).text);
  } catch {
    return false;
  }
}

/** Whether an importer claims a file, even if only to refuse it. */
export function isForeign(bytes: Uint8Array): boolean {
  if (looksLikeEffect(bytes)) return false;
  try {
    new Source(bytes, undefined);
    return true;
  } catch (error) {
    return !(error instanceof UnknownFormatError);
  }
}
