import { EffectError } from '../../messages/errors.js';
import { Lines } from '../../compiler/text/lines.js';
import { SourceText } from '../../compiler/text/source-text.js';
import type { Conversion } from '../conversion.js';
import { checkParts } from './limits.js';

/** Other engines' files have no such key, so this marks an Iskra effect, however many mistakes it has. */
export const hasEmitters = (text: string): boolean => /"emitters"\s*:/.test(text);

/** Whether a text may be another engine's JSON. An effect may have a param with the name of any of their keys. */
export const isForeignJson = (text: string): boolean => /^\s*(\{|\/[/*])/.test(text) && !hasEmitters(text);

/** JSON with comments and trailing commas. A key that is given twice is a loss. */
export function readJson(text: string, conversion: Conversion): unknown {
  checkParts(text, /[,[{]/g, 'values', conversion);
  let source;
  try {
    source = new SourceText(text, '');
  } catch (error) {
    if (!(error instanceof EffectError)) throw error;
    const [{ message, line, column }] = error.issues;
    return conversion.refuse('', message, new Lines(text).offsetOf(line, column));
  }
  for (const { path, message } of source.duplicates)
    conversion.lose(path, 'dropped', `${message}, and the last value counts`);
  return source.data;
}

/** A longer text is a scene, which no one edits by hand and which only `JSON.parse` reads fast enough. */
const LONGEST_EDITED = 400_000;

/** The JSON of a format whose files may hold whole scenes. */
export function readSceneJson(text: string, conversion: Conversion): unknown {
  if (text.length <= LONGEST_EDITED) return readJson(text, conversion);
  try {
    return JSON.parse(text);
  } catch (error) {
    const place = /at position (\d+)/.exec((error as Error).message)?.[1];
    const offset = place ? Number(place) : undefined;
    const isShort = (offset ?? 0) >= text.trimEnd().length || /end of JSON/.test((error as Error).message);
    return conversion.refuse('', isShort ? 'the file is cut short' : 'this is not valid JSON', offset);
  }
}
