import { compileEffect } from '../compiler/compile.js';
import type { CellPlan, EffectPlan } from '../plan/plan.js';
import { findFatal, findSchemaMistakes } from '../compiler/schema/check.js';
import { EffectError, formatPath, MAX_FINDINGS, type EffectIssue, type Finding } from '../messages/errors.js';
import type { EffectFile } from '../compiler/schema/effect.js';
import type { SourceText } from '../compiler/text/source-text.js';
import type { CompiledEffect } from '../runtime/effect.js';
import type { Pixels } from '../render/batches.js';
import type { EffectSource, Host, LoadOptions } from '../runtime/world.js';
import type { Access } from './files.js';
import { loadTextures } from './textures.js';

interface Build {
  readonly plan: EffectPlan;
  readonly textures: ReadonlyMap<string, Pixels>;
  readonly findings: Finding[];
  readonly warnings: Finding[];
}

async function build(file: EffectFile, options: LoadOptions & Access, host: Host): Promise<Build> {
  const { textures, findings: missing } = await loadTextures(file, options);
  const cells = file.emitters.some(({ type }) => type === 'cells')
    ? await import('../cells/index.js')
    : undefined;
  const { plan, findings, warnings } = compileEffect(file, {
    ...host,
    textures,
    compileCells: (emitter, context) => cells?.compileCells(emitter, context, host) as CellPlan,
  });
  return { plan, textures, findings: [...findings, ...missing], warnings };
}

/** The mistakes that hide behind those against the schema, so that one run reports them all. */
async function findFurtherMistakes(data: unknown, options: LoadOptions & Access): Promise<Finding[]> {
  const { Salvage } = await import('../compiler/schema/salvage.js');
  const salvage = new Salvage(data);
  return salvage.file
    ? salvage.restore((await build(salvage.file, options, { yDown: false, isSolid: undefined })).findings)
    : [];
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

/** Reads, checks and compiles. What only some effects need is imported when one does. */
export async function loadEffect(
  source: EffectSource,
  options: LoadOptions & Access,
  host: Host,
): Promise<CompiledEffect> {
  let text: SourceText | undefined;
  if (typeof source === 'string' || source instanceof URL) {
    const read = await (await import('./effect-text.js')).readEffectText(source, options);
    text = read.text;
    options = { ...options, effectUrl: read.url };
  }
  const data = text ? text.data : source;

  const fatal = findFatal(data);
  if (fatal) throw errorOf([fatal], text);
  const mistakes = findSchemaMistakes(data);
  if (mistakes.length >= MAX_FINDINGS) throw errorOf(mistakes, text);
  if (mistakes.length) throw errorOf([...mistakes, ...(await findFurtherMistakes(data, options))], text);

  // As a file would hold it: a key that is `undefined` is left out.
  const file = text ? (data as EffectFile) : (JSON.parse(JSON.stringify(data)) as EffectFile);
  const { plan, textures, findings, warnings: doubts } = await build(file, options, host);
  if (findings.length || text?.duplicates.length) throw errorOf(findings, text);
  // Finding places reads the text again.
  const warnings = doubts.length ? issuesOf(doubts, text) : [];

  if (file.view) {
    const { center: [x, y] = [0, 0], height } = file.view;
    return { file, plan, textures, warnings, findView: () => ({ center: [x, y], height }) };
  }
  const { fitView } = await import('./fit-view.js');
  const compiled: CompiledEffect = {
    file,
    plan,
    textures,
    warnings,
    findView: (params) => fitView(compiled, host.yDown, params),
  };
  return compiled;
}
