import { EffectError } from '../messages/errors.js';
import type { EffectFile } from '../compiler/schema/effect.js';
import type { Loss } from '../importers/conversion.js';
import { convert, type ImportOptions, list } from '../importers/convert.js';
import { fileOf } from '../importers/textures/picture.js';
import type { LoadOptions } from '../runtime/world.js';
import { fitVisibleView } from '../loading/view/close-view.js';
import { type CompiledSource, compileSource } from '../loading/compile-source.js';
import { assemble } from '../loading/load.js';
import { decodePlan } from '../plan/decode.js';
import { copyData } from '../loading/snapshot.js';

export interface ImportedEffect {
  /** The name of the format that the file was in. */
  readonly format: string;
  readonly effect: EffectFile;
  /** Image files to write beside the effect, by the names that it uses. */
  readonly textures: Record<string, Uint8Array>;
  /** `.glb` files to write beside the effect, by the names that it uses. */
  readonly meshes: Record<string, Uint8Array>;
  /** The names of all the effects in the file, whichever were taken. */
  readonly effects: readonly string[];
  readonly losses: Loss[];
  /** The source makes no particles. */
  readonly isEmpty: boolean;
  /** For `world.load(effect, loadOptions)`, which then reads no file. */
  readonly loadOptions: LoadOptions;
  /** @internal The file names of the images that were not found, with `''` for one that the source does not name. */
  readonly gaps: readonly string[];
  /** @internal So that a command need not compile the effect again. */
  readonly compiled: CompiledSource;
}

/** One compile proves the effect valid, and serves to fit its view. */
async function compileWithView(
  effect: EffectFile,
  options: LoadOptions,
  file?: string,
): Promise<CompiledSource> {
  try {
    const parts = await compileSource({ ...effect, view: undefined }, options);
    const plan = await decodePlan(parts.stored, false);
    const loaded = await assemble({ ...parts, plan }, { yDown: false, isSolid: undefined });
    const { center, height } = await fitVisibleView(loaded);
    const decimals = Math.min(20, Math.max(0, 2 - Math.floor(Math.log10(height))));
    const round = (value: number): number => Number(value.toFixed(decimals)) || 0;
    const view = { center: [round(center[0]), round(center[1])] as [number, number], height: round(height) };
    const { emitters, ...head } = parts.file;
    return { ...parts, file: { ...head, view, emitters }, view };
  } catch (error) {
    const issues =
      error instanceof EffectError ? error.issues : [{ path: '', message: (error as Error).message }];
    throw new EffectError(
      issues.map(({ path, message }) => ({ file, path, message: `in the converted effect: ${message}` })),
    );
  }
}

function makesNothing({ emitters }: EffectFile): boolean {
  return emitters.every(
    (emitter) =>
      emitter.type !== 'cells' &&
      !emitter.spawn?.rate &&
      !emitter.spawn?.perDistance &&
      !emitter.spawn?.bursts?.some(({ count }) => count),
  );
}

type Contents = Uint8Array | ArrayBuffer | string;

/** Copies, since the caller may reuse its buffers and its options before the conversion is over. */
function checked(
  caller: string,
  contents: Contents,
  options: ImportOptions,
): [Uint8Array | string, ImportOptions] {
  if (contents instanceof ArrayBuffer) contents = new Uint8Array(contents);
  if (typeof contents !== 'string' && !ArrayBuffer.isView(contents))
    throw new TypeError(`${caller} takes a file's bytes or its text`);
  const { effects, texture } = options;
  const isList =
    Array.isArray(effects) && effects.length > 0 && effects.every((name) => typeof name === 'string');
  if (effects !== undefined && !isList)
    throw new TypeError('the option "effects" is a list of one name or more');
  return [copyData(contents), { ...options, texture: copyData(texture), effects: effects?.slice() }];
}

/** The names of the effects in a file of another engine, for the option `effects`. Rejects with an `EffectError`. */
export async function listEffects(
  contents: Contents,
  options: ImportOptions = {},
): Promise<readonly string[]> {
  return list(...checked('listEffects', contents, options));
}

/** Converts an effect of another engine, whose format is found from its content. Rejects with an `EffectError`. */
export async function importEffect(contents: Contents, options: ImportOptions = {}): Promise<ImportedEffect> {
  [contents, options] = checked('importEffect', contents, options);
  const { format, effect, pictures, meshes, effects, losses, gaps } = await convert(contents, options);
  const loadOptions = {
    textures: Object.fromEntries([...pictures].map(([name, { pixels }]) => [name, pixels])),
    ...(meshes.size > 0 && {
      meshes: Object.fromEntries([...meshes].map(([name, { arrays }]) => [name, arrays])),
    }),
  };
  const compiled = await compileWithView(effect, loadOptions, options.name);
  return {
    format,
    effect: compiled.file,
    textures: Object.fromEntries([...pictures].map(([name, picture]) => [name, fileOf(picture).bytes])),
    meshes: Object.fromEntries([...meshes].map(([name, { file }]) => [name, file])),
    effects,
    losses,
    isEmpty: makesNothing(effect),
    loadOptions,
    gaps,
    compiled,
  };
}

export type { ImportOptions, Loss };
export type { ProjectFiles } from '../importers/project/project.js';
