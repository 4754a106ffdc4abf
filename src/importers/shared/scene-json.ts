import type { Conversion } from '../conversion.js';
import { readJson } from '../json.js';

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
