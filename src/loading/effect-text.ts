import { EffectError } from '../messages/errors.js';
import { SourceText } from '../compiler/text/source-text.js';
import { type Access, messageOf, readNamed } from './files.js';

/** Reads and parses an effect file. Mistakes name it as the caller did. */
export async function readEffectText(
  place: string | URL,
  access: Access,
): Promise<{ text: SourceText; url: URL }> {
  const file = String(place).startsWith('data:') ? 'data URI' : String(place);
  try {
    if (/^\s*\{/.test(file))
      throw new Error('this is the text of an effect; pass its path, or the parsed object');
    const { bytes, url } = await readNamed(place, access);
    return { text: new SourceText(bytes, file), url };
  } catch (error) {
    if (error instanceof EffectError) throw error;
    throw new EffectError([{ file, path: '', message: `cannot read the file: ${messageOf(error)}` }]);
  }
}
