// The one way from an effect, compiled or not, to what a world plays. The compiler is fetched only if it is needed.
import type { EffectFile } from '../compiler/schema/effect.js';
import type { EffectIssue } from '../messages/errors.js';
import { check, finite, number } from '../plan/checks.js';
import { checksumOf, isCompiled, PLAN_FORMAT, type CompiledEffect } from '../plan/compiled-effect.js';
import { decodePlan, fetchDecoders } from '../plan/decode.js';
import { hasWorldParam } from '../plan/params.js';
import type { EffectPlan } from '../plan/plan.js';
import type { StoredPlan } from '../plan/stored.js';
import { suits } from '../plan/textures.js';
import type { Pixels, View } from '../render/batches.js';
import type { LoadedEffect } from '../runtime/effect.js';
import { loadFeatureCode } from '../runtime/feature-code.js';
import type { EffectSource, Host, LoadOptions } from '../runtime/world.js';
import type { Access } from './files.js';
import { loadTextures } from './assets/textures.js';

/** A loaded effect that still has its file, from which tools make others. */
export type LoadedFile = LoadedEffect<EffectFile>;

type Options = LoadOptions & Access;

interface Parts {
  readonly file: EffectFile;
  readonly stored: StoredPlan;
  readonly plan: EffectPlan;
  readonly textures: ReadonlyMap<string, Pixels>;
  readonly warnings?: readonly EffectIssue[];
  /** The file's own, or one that was fitted under the default params, with y up and no walls. */
  readonly view: View | undefined;
}

/** Binds the plan's tables, and adds the code that only some effects need: that of the plan's features, and the fitting of a view. */
export async function assemble(
  { view, stored, ...parts }: Parts,
  { yDown, isSolid }: Host,
): Promise<LoadedFile> {
  if ([...parts.textures.values()].some(({ table }) => table))
    parts.plan = await (
      await import('./assets/bind-tables.js')
    ).bindTables(stored, parts.plan, parts.textures, yDown);
  const { file, plan } = parts;
  const hasCells = plan.features.includes('cells');
  const viewHolds = view && (file.view || !(isSolid || (yDown && (hasCells || hasWorldParam(plan.params)))));
  const [code, cells, fitter] = await Promise.all([
    loadFeatureCode(plan),
    hasCells ? import('../cells/index.js') : undefined,
    viewHolds && (file.view || !plan.params.size) ? undefined : import('./view/fit-view.js'),
  ]);
  await cells?.demandGlyphs(plan);
  const loaded: LoadedFile = {
    ...parts,
    isSolid,
    code,
    cellEmitters: plan.members.map(
      (member) => member.cells && cells?.createCellEmitter(member.cells, yDown, isSolid),
    ),
    findView: (params) =>
      fitter && (params || !viewHolds) ? fitter.fitView(loaded, yDown, params) : (view as View),
  };
  return loaded;
}

async function compile(data: unknown, options: Options, host: Host): Promise<LoadedFile> {
  const parts = await (await import('./compile-source.js')).compileSource(data, options);
  return assemble({ ...parts, plan: await decodePlan(parts.stored, host.yDown) }, host);
}

/** The plan and the view of a compiled effect, or why they cannot be used. */
async function unpack(compiled: CompiledEffect, yDown: boolean): Promise<[EffectPlan, View] | string> {
  if (compiled.format !== PLAN_FORMAT) return 'is from another release of Iskra';
  // Outside the `try`, since a fetch that fails is no fault of the plan.
  await fetchDecoders(compiled.plan);
  try {
    check(
      compiled.checksum === checksumOf(compiled) && typeof compiled.source === 'object' && compiled.source,
    );
    const { center, height } = compiled.view;
    const [x, y] = [0, 1].map((axis) => finite(center[axis]));
    const view: View = { ...compiled.view, center: [x, y], height: number(height, Number.MIN_VALUE) };
    return [await decodePlan(compiled.plan as StoredPlan, yDown), view];
  } catch {
    return 'is damaged or has been edited';
  }
}

async function loadCompiled(
  compiled: CompiledEffect,
  given: Options,
  host: Host,
  name?: string,
): Promise<LoadedFile> {
  const file = compiled.source as EffectFile;
  const options = { ...given, paths: compiled.paths };
  const unpacked = await unpack(compiled, host.yDown);
  if (typeof unpacked === 'string')
    return (await import('./failures.js')).recompile(compiled, name, unpacked, options, () =>
      compile(file, options, host),
    );

  const [plan, view] = unpacked;
  const { textures, failures } = await loadTextures(
    plan.textures.map(({ name }) => name),
    options,
  );
  if (failures.size) throw (await import('./failures.js')).textureError(plan, failures, name);
  return plan.textures.every((texture) => suits(texture, textures.get(texture.name) as Pixels))
    ? assemble({ file, stored: compiled.plan as StoredPlan, plan, textures, view }, host)
    : compile(file, { ...options, textures: Object.fromEntries(textures) }, host);
}

export async function loadEffect(source: EffectSource, options: Options, host: Host): Promise<LoadedFile> {
  if (typeof source !== 'string' && !(source instanceof URL))
    return isCompiled(source) ? loadCompiled(source, options, host) : compile(source, options, host);
  const { data, name, url } = await (await import('./effect-text.js')).readEffectText(source, options);
  const fromFile = { ...options, effectUrl: url };
  return isCompiled(data) ? loadCompiled(data, fromFile, host, name) : compile(data, fromFile, host);
}
