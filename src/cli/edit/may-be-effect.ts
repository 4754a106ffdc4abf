import { decodeText } from '../../compiler/text/decode-text.js';
import { isForeign, looksLikeEffect } from '../../importers/is-foreign.js';
import { nearestName } from '../../messages/wording.js';
import { isEffectName, isProjectName } from '../../tools/protocol.js';

/** The version of the format, which a file that is cut short still has. */
const VERSION = /\bversion["']?\s*:\s*1\b(?!\.)/;
/** Comments, and what is left of `{}`. */
const NO_CONTENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)|[\s{}]+/g;

/** Whether a save may replace this file: it is an effect, however broken, or it holds nothing yet. */
export function mayBeEffect(name: string, bytes: Uint8Array): boolean {
  if (looksLikeEffect(bytes)) return true;
  if (!isEffectName(name) || isProjectName(name) || isForeign(bytes, name)) return false;
  const { text } = decodeText(bytes);
  if (VERSION.test(text) || text.replace(NO_CONTENT, '') === '') return true;
  const keys = new Set(text.match(/\b\w{6,10}(?=["']?\s*:)/g));
  return keys.has('emitters') || nearestName('emitters', keys) !== undefined;
}
