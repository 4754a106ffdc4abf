import { decodeImage } from '../images/decode.js';
import { EffectError, type EffectIssue } from '../messages/errors.js';
import { quote } from '../messages/wording.js';
import { type CompiledEffect, isCompiled } from '../plan/compiled-effect.js';
import type { Pixels } from '../render/batches.js';
import { readEffectText } from './effect-text.js';
import { inSource } from './failures.js';
import { type Access, messageOf, readNamed, readResource, resolve } from './files.js';
import { precompile } from './precompile.js';

/** Textures that the program will give to `load`, each with the path of a sample, or `true` for a square. */
export type GivenTextures = Readonly<Record<string, string | true>>;

export interface PrecompileOptions extends Pick<Access, 'root' | 'allowNetwork' | 'onRead'> {
  readonly given?: GivenTextures;
  /** Told of each texture before it is read, so also of one that is missing. */
  onTexture?(place: URL): void;
  /** Given the effect, still unchecked, it says where to read some of its textures instead. */
  pathsFor?(effect: unknown): Promise<Access['paths']>;
}

export interface PrecompiledFile {
  /** It has no `paths`: those depend on where it will lie. */
  readonly compiled: CompiledEffect;
  readonly warnings: readonly EffectIssue[];
  /** Where each texture, mesh and file of a mesh was read, by its name. Built-in and given ones are not here. */
  readonly places: ReadonlyMap<string, URL>;
}

const WHITE: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray(4).fill(255) };

const TETRAHEDRON = {
  positions: [0.5, 0.5, 0.5, 0.5, -0.5, -0.5, -0.5, 0.5, -0.5, -0.5, -0.5, 0.5],
  indices: [0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2],
};

export async function readSamples({
  given = {},
  onRead,
}: PrecompileOptions): Promise<Record<string, Pixels>> {
  const read = async ([name, path]: [string, string | true]): Promise<[string, Pixels]> => {
    try {
      return [name, path === true ? WHITE : await decodeImage((await readNamed(path, { onRead })).bytes)];
    } catch (cause) {
      throw new Error(`cannot read ${path}, the sample of ${quote(name)}: ${messageOf(cause)}`, { cause });
    }
  };
  return Object.fromEntries(await Promise.all(Object.entries(given).map(read)));
}

/** A name that is neither a path nor a misspelt built-in is most likely one that the program gives. */
function withHint(issue: EffectIssue): EffectIssue {
  if (
    !/^cannot load the (texture "[^./:]*": there is no such file$|mesh "[^./:]*": unknown)/.test(
      issue.message,
    )
  )
    return issue;
  const hint = 'if the program gives it to load, name it with --given, or the option "given"';
  return { ...issue, message: `${issue.message}; ${hint}` };
}

/** Compiles an effect file ahead of time. Of a compiled one, it compiles the source again. */
export async function precompileFile(
  path: string | URL,
  options: PrecompileOptions,
): Promise<PrecompiledFile> {
  const { root, allowNetwork, onRead, onTexture } = options;
  const { data, name, url } = await readEffectText(path, { root, onRead });
  const old = isCompiled(data) ? data : undefined;
  const placed = (issues: readonly EffectIssue[]): readonly EffectIssue[] =>
    old ? inSource(issues, name) : issues;

  const access = { root, allowNetwork, onRead, effectUrl: url };
  const places = new Map<string, URL>();
  const readTexture = async (path: string, name: string): Promise<Uint8Array> => {
    const place = resolve(path, url.protocol === 'data:' ? './' : url);
    onTexture?.(place);
    const bytes = await readResource(path, access);
    // A full URL is the same from anywhere.
    if (place.protocol === 'file:' || !URL.canParse(name) || new URL(name).href !== place.href)
      places.set(name, place);
    return bytes;
  };
  const textures = await readSamples(options);
  // A name given as `true` may also be a mesh's. The real one is compiled again if it differs in its traits.
  const meshes = Object.fromEntries(
    Object.keys(textures)
      .filter((name) => options.given?.[name] === true)
      .map((name) => [name, TETRAHEDRON]),
  );
  const { compiled, warnings } = await precompile(old ? old.source : data, {
    textures,
    meshes,
    paths: { ...old?.paths, ...(await options.pathsFor?.(isCompiled(data) ? data.source : data.data)) },
    readTexture,
  }).catch((error: unknown) => {
    throw error instanceof EffectError ? new EffectError(placed(error.issues).map(withHint)) : error;
  });

  // They were read in no fixed order.
  const sorted = new Map([...places].sort(([a], [b]) => (a < b ? -1 : 1)));
  return { compiled, warnings: placed(warnings), places: sorted };
}
