import { compileEffect } from '../compiler/compile.js';
import { withLazyCode } from '../compiler/lazy.js';
import { findFatal, findSchemaMistakes } from '../compiler/schema/check.js';
import { Tally } from '../compiler/schema/tally.js';
import { EffectError, formatPath, MAX_FINDINGS, type EffectIssue, type Finding } from '../messages/errors.js';
import type { EffectFile } from '../compiler/schema/effect.js';
import type { SourceText } from '../compiler/text/source-text.js';
import type { Model, Pixels, View } from '../render/batches.js';
import type { LoadOptions } from '../runtime/world.js';
import type { Access } from './files.js';
import { loadTextures } from './assets/textures.js';
import { decodePlan } from '../plan/decode.js';
import { MAX_MEMORY } from '../plan/limits.js';
import type { StoredPlan } from '../plan/stored.js';
import { imagesOf } from '../compiler/schema/images.js';

type Options = LoadOptions & Access;

/** In a file of more values, the search for further mistakes would hold the first ones up for seconds. */
const MOST_SEARCHED = 100_000;

interface Build {
  readonly plan: StoredPlan;
  readonly textures: ReadonlyMap<string, Pixels>;
  readonly findings: Finding[];
  readonly warnings: Finding[];
}

async function build(file: EffectFile, options: Options): Promise<Build> {
  const uses = imagesOf(file);
  const { textures, failures } = await loadTextures([...uses.keys()], options);
  const { plan, findings, warnings } = await compileEffect(file, textures);
  for (const [name, paths] of uses) {
    for (const message of (textures.get(name) as Partial<Model> | undefined)?.warnings ?? [])
      warnings.push({ path: paths[0], message });
    const message = failures.get(name);
    if (message) findings.push(...paths.map((path) => ({ path, message })));
  }
  return { plan, textures, findings, warnings };
}

/** The mistakes against the schema with their hints, and those that hide behind them, so that one run reports all. */
async function explainMistakes(data: unknown, mistakes: Finding[], options: Options): Promise<Finding[]> {
  const { ValidParts, withHints } = await import('../compiler/schema/on-failure.js');
  // Both check altered files, which may need other parts of the schema.
  const validParts = await withLazyCode(() => new ValidParts(data));
  const hinted = await withLazyCode(() => withHints(data, mistakes));
  const further = validParts.file ? validParts.restore((await build(validParts.file, options)).findings) : [];
  return [...hinted, ...further];
}

/** A rough sum, so that an effect of ordinary size does not fetch the exact one. */
function mayBeLarge({ emitters, features }: StoredPlan): boolean {
  let words = 0;
  let growth = 1;
  for (const { population, words: record, sprite, draw, schedule } of emitters) {
    const { rate, bursts } = schedule;
    // A population counts an amount as it is at its start, and only the bursts of one moment.
    if (rate?.bound || bursts.some(({ count }) => count.bound)) return true;
    growth = Math.max(growth, bursts.length);
    words += population * (record.length + Object.keys(sprite.outputs).length * (draw?.points ?? 1));
  }
  return features.includes('cells') || 4 * words * growth > MAX_MEMORY / 4;
}

function issuesOf(findings: readonly Finding[], text: SourceText | undefined): EffectIssue[] {
  const withoutPlace = ({ path, message, offset }: Finding): { path: string; message: string } => ({
    path: formatPath(path),
    message: offset === undefined ? message : `${message} (at character ${offset + 1})`,
  });
  return text?.locate(findings) ?? findings.map(withoutPlace);
}

const errorOf = (findings: readonly Finding[], text: SourceText | undefined): EffectError =>
  new EffectError(issuesOf(findings, text));

export interface CompiledSource {
  readonly file: EffectFile;
  readonly stored: StoredPlan;
  readonly textures: ReadonlyMap<string, Pixels>;
  readonly warnings: readonly EffectIssue[];
  readonly view: View | undefined;
}

/** By what it does, so that an effect object needs no parser. Its data has no functions. */
const isText = (source: unknown): source is SourceText =>
  typeof (source as SourceText | undefined)?.locate === 'function';

/** Checks and compiles an effect object or a `SourceText`, with its textures. Rejects with an `EffectError`. */
export async function compileSource(source: unknown, options: Options): Promise<CompiledSource> {
  if (options.compiled) return options.compiled as CompiledSource;
  const text = isText(source) ? source : undefined;
  const data = text ? text.data : source;

  if (typeof (source as { dispose?: unknown } | undefined)?.dispose === 'function') {
    const message =
      'this is already loaded into a world: give the file or the object that it was loaded from';
    throw errorOf([{ path: [], message }], undefined);
  }
  const tally = new Tally();
  const fatal = findFatal(data, tally);
  if (fatal) throw errorOf([fatal], text);
  const mistakes = await withLazyCode(() => findSchemaMistakes(data));
  if (mistakes.length >= (tally.values > MOST_SEARCHED ? 1 : MAX_FINDINGS)) throw errorOf(mistakes, text);
  if (mistakes.length) throw errorOf(await explainMistakes(data, mistakes, options), text);

  // As a file would hold it: a key that is `undefined` is left out.
  const file = text ? (data as EffectFile) : (JSON.parse(JSON.stringify(data)) as EffectFile);
  const { plan, textures, findings, warnings: doubts } = await build(file, options);
  if (findings.length || text?.duplicates.length) throw errorOf(findings, text);
  if (mayBeLarge(plan)) {
    const { findExcess } = await import('./memory-limit.js');
    const excess = findExcess({ plan: await decodePlan(plan, false), textures });
    if (excess) throw errorOf([excess], text);
  }
  // Finding places reads the text again.
  const warnings = doubts.length ? issuesOf(doubts, text) : [];

  const [x = 0, y = 0] = file.view?.center ?? [];
  return {
    file,
    stored: plan,
    textures,
    warnings,
    view: file.view && { ...file.view, center: [x, y] },
  };
}
