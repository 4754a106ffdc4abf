// What loading does and says when something is wrong. It is fetched only then.
import { BUILTIN_TEXTURES } from '../images/builtin-names.js';
import { hashText } from '../math/hash.js';
import { EffectError, type EffectIssue } from '../messages/errors.js';
import { nearestName, printable, quote } from '../messages/wording.js';
import type { CompiledEffect } from '../plan/compiled-effect.js';
import { FIELD_PREFIX } from '../plan/fields.js';
import { MODEL_PREFIX } from '../plan/models.js';
import type { EffectPlan } from '../plan/plan.js';
import type { LoadOptions } from '../runtime/load-options.js';
import { messageOf, movedPathOf, type Access } from './files.js';
import { textsIn } from './assets/text-name.js';

export function textureFailure(name: string, error: unknown, options: LoadOptions & Access): string {
  const texts = textsIn(name);
  if (texts) return `cannot draw the text ${quote(String(texts.text))}: ${printable(messageOf(error))}`;
  if (FIELD_PREFIX.test(name))
    return `cannot load the field ${quote(name.replace(FIELD_PREFIX, ''))}: ${printable(messageOf(error))}`;
  const file = name.replace(MODEL_PREFIX, '');
  const path = movedPathOf(file, options);
  const moved = path === undefined ? '' : `, which "paths" puts at ${quote(path)}`;
  if (file !== name) return `cannot load the mesh ${quote(file)}${moved}: ${printable(messageOf(error))}`;
  const known = [...BUILTIN_TEXTURES, ...Object.keys(options.textures ?? {})];
  const nearest = /[./:]/.test(name) || known.includes(name) ? undefined : nearestName(name, known);
  const hint = nearest ? `; did you mean ${quote(nearest)}?` : '';
  return `cannot load the texture ${quote(name)}${moved}: ${messageOf(error)}${hint}`;
}

/** Gives each texture's failure to every key that names that texture. */
export function textureError(
  { textures }: EffectPlan,
  failures: ReadonlyMap<string, string>,
  file?: string,
): EffectError {
  return new EffectError(
    textures.flatMap(({ name, usedBy }) => {
      const message = failures.get(name);
      return message ? usedBy.map((path) => ({ ...(file && { file }), path, message })) : [];
    }),
  );
}

/** Moves issues of a compiled effect's source to where they lie in the compiled file. */
export const inSource = (issues: readonly EffectIssue[], file?: string): EffectIssue[] =>
  issues.map((issue) => ({ ...issue, file, path: issue.path ? `source.${issue.path}` : 'source' }));

/** The compiled effects that have had their warning, by a hash of their text. */
const reported = new Set<number>();

/** Falls back on the source of a compiled effect whose plan has a `fault`, and says so once. */
export async function recompile<Loaded>(
  { checksum, source }: CompiledEffect,
  name: string | undefined,
  fault: string,
  { needsPlan }: Access,
  compileSource: () => Promise<Loaded>,
): Promise<Loaded> {
  const subject = `the compiled effect${name ? ` ${printable(name)}` : ''} ${fault}`;
  const loaded = await compileSource().catch((error: unknown) => {
    if (!(error instanceof EffectError)) throw error;
    throw new EffectError([
      { path: '', message: `${subject}, and its source does not compile` },
      ...inSource(error.issues, name),
    ]);
  });
  if (needsPlan) throw new EffectError([{ path: '', message: `${subject}; run "iskra compile" again` }]);
  if (reported.size < reported.add(hashText(subject + checksum + JSON.stringify(source))).size)
    console.warn(`Iskra: ${subject}, so its source was compiled. Run "iskra compile" again.`);
  return loaded;
}
