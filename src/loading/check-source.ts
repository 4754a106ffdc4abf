import { EffectError } from '../messages/errors.js';
import { compileSource } from './compile-source.js';
import { inSource } from './failures.js';
import type { LoadedFile } from './load.js';

/**
 * A compiled effect plays without a look at its source, which may hold anything. A tool calls this before it
 * reads or rewrites `file`. Afterwards that is a valid effect, which names no texture but those already loaded.
 */
export async function checkSource(loaded: LoadedFile, name?: string): Promise<LoadedFile> {
  // Only the compiler gives a list of warnings, so this one has been through it.
  if (loaded.warnings) return loaded;
  try {
    const { file, warnings } = await compileSource(loaded.file, {
      textures: Object.fromEntries(loaded.textures),
      readTexture: () => Promise.reject(new Error('the plan does not name it, so the file has been edited')),
    });
    return { ...loaded, file, warnings: inSource(warnings, name) };
  } catch (error) {
    throw error instanceof EffectError ? new EffectError(inSource(error.issues, name)) : error;
  }
}
