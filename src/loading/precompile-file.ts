import type { EffectFile } from '../compiler/schema/effect.js';
import { imagesOf } from '../compiler/schema/images.js';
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
}

export interface PrecompiledFile {
  /** It has no `paths`: those depend on where it will lie. */
  readonly compiled: CompiledEffect;
  readonly warnings: readonly EffectIssue[];
  /** Where each texture was read, by its name. Built-in and given ones are not here. */
  readonly places: ReadonlyMap<string, URL>;
}

const WHITE: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray(4).fill(255) };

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
  if (!/^cannot load the texture "[^./:]*": there is no such file$/.test(issue.message)) return issue;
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
  const read = new Map<string, URL>();
  const readTexture = (texture: string): Promise<Uint8Array> => {
    const place = resolve(texture, url.protocol === 'data:' ? './' : url);
    read.set(texture, place);
    onTexture?.(place);
    return readResource(texture, access);
  };
  const textures = await readSamples(options);
  const { compiled, warnings } = await precompile(old ? old.source : data, {
    textures,
    paths: old?.paths,
    readTexture,
  }).catch((error: unknown) => {
    throw error instanceof EffectError ? new EffectError(placed(error.issues).map(withHint)) : error;
  });

  const places = new Map<string, URL>();
  for (const texture of imagesOf(compiled.source as EffectFile).keys()) {
    const place = read.get(
      old?.paths && Object.hasOwn(old.paths, texture) ? String(old.paths[texture]) : texture,
    );
    // A full URL is the same from anywhere.
    if (
      place &&
      (place.protocol === 'file:' || !URL.canParse(texture) || new URL(texture).href !== place.href)
    )
      places.set(texture, place);
  }
  return { compiled, warnings: placed(warnings), places };
}
