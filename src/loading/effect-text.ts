import type { SourceText } from '../compiler/text/source-text.js';
import { EffectError } from '../messages/errors.js';
import { isCompiled, type CompiledEffect } from '../plan/compiled-effect.js';
import { type Access, messageOf, readNamed } from './files.js';

/** A compiled effect as a program wrote it needs no parser of ours. */
export function parseCompiled(bytes: Uint8Array): CompiledEffect | undefined {
  try {
    const text = new TextDecoder().decode(bytes);
    const data: unknown = text.includes('"checksum"') && JSON.parse(text);
    return isCompiled(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Reads and parses the file of an effect, compiled or not. Mistakes name it as the caller did. */
export async function readEffectText(
  place: string | URL,
  access: Access,
): Promise<{ data: CompiledEffect | SourceText; name: string; url: URL }> {
  const name = String(place).startsWith('data:') ? 'data URI' : String(place);
  try {
    if (/^\s*\{/.test(name))
      throw new Error('this is the text of an effect; pass its path, or the parsed object');
    const { bytes, url } = await readNamed(place, access);
    const compiled = parseCompiled(bytes);
    if (compiled) return { data: compiled, name, url };
    const text = new (await import('../compiler/text/source-text.js')).SourceText(bytes, name);
    return { data: isCompiled(text.data) ? text.data : text, name, url };
  } catch (error) {
    if (error instanceof EffectError) throw error;
    throw new EffectError([{ file: name, path: '', message: `cannot read the file: ${messageOf(error)}` }]);
  }
}
