import { EffectError, type EffectIssue } from '../messages/errors.js';
import { compileSource } from './compile-source.js';
import type { LoadedFile } from './load.js';

/** Moves issues of a compiled effect's source to where they lie in the compiled file. */
export const inSource = (issues: readonly EffectIssue[], file?: string): EffectIssue[] =>
  issues.map((issue) => ({ ...issue, file, path: issue.path ? `source.${issue.path}` : 'source' }));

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
