// Every read of a user's file and every fetch goes through `readNamed` or `readResource`.
import { isBrowser, readLocalFile, readNamedFile, urlOfPath } from '#platform';
import { bytesOf } from '../images/bytes.js';
import type { LoadOptions } from '../runtime/load-options.js';
import { checkSize, type Contents, download } from './download.js';

/** Where an effect came from, which with the caller's options decides what it may read. */
export interface Access extends Omit<LoadOptions, 'textures'> {
  /** The effect's own file or URL. An object has none. */
  readonly effectUrl?: URL;
  /** A compiled effect's own: where its textures lie, by their names. */
  readonly paths?: Readonly<Record<string, string>>;
  /** Makes it an error if a compiled effect's plan cannot be used. Otherwise its source is compiled. */
  readonly needsPlan?: boolean;
  /** For what only checks or compiles: a field that the program will give does nothing meanwhile, and Node draws no text. */
  readonly allowsMissingFields?: boolean;
  /** What an import has made of this very effect, which is then not compiled again. */
  readonly compiled?: object;
  /** Stands in for `readResource` in the editor, which asks before it fetches and has a server read its files. */
  readonly readTexture?: (path: string, name: string) => Promise<Uint8Array>;
}

/** A scheme has two letters or more, so that `C:\` is a path. */
export const hasScheme = (text: string): boolean => /^[a-z][a-z\d+.-]+:/i.test(text);

/** Such a URL holds its bytes, and is no place that a path could be relative to. */
const isInline = ({ protocol }: URL): boolean => protocol === 'data:' || protocol === 'blob:';

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? `${error.message} (${error.cause.message})` : error.message;
}

/** A path or URL that the program gave: relative to the page, or to the working folder. */
function locate(place: string | URL): URL {
  if (place instanceof URL || hasScheme(place)) return new URL(place);
  return urlOfPath(place);
}

/** A path is a file's name on a server too, so nothing in it may act as it would in a URL. */
export const escapePath = (path: string): string => path.replace(/[%#?\s]/g, encodeURIComponent);

export function resolve(path: string, base: string | URL = './'): URL {
  if (hasScheme(path) || /^[a-z]:[\\/]/i.test(path)) return locate(path);
  return new URL(escapePath(path), locate(base));
}

/** Read here, not fetched: a Content-Security-Policy may forbid a request even for a data URI. */
function decodeDataUri(url: URL): Contents {
  const [href] = url.href.split('#', 1);
  const comma = href.indexOf(',');
  if (comma < 0) throw new Error('the data URI has no comma before its data');
  let text = href
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  try {
    if (/; *base64 *$/i.test(href.slice(0, comma))) text = atob(text);
  } catch {
    throw new Error('the data URI is not valid base64');
  }
  checkSize(text.length);
  return { bytes: bytesOf(text), url };
}

/** Reads what the user or the program named, wherever it is. The message of an error is its cause. */
export async function readNamed(place: string | URL, access: Access = {}): Promise<Contents> {
  const { baseUrl, root, onRead } = access;
  const base = typeof place === 'string' && baseUrl !== undefined ? locate(baseUrl) : undefined;
  // On a server, what the program names is a URL, and may have a query.
  const url = !base
    ? locate(place)
    : base.protocol === 'file:'
      ? resolve(String(place), base)
      : new URL(place, base);
  if (url.protocol === 'data:') return decodeDataUri(url);
  if (url.protocol !== 'file:') return download(url);
  const bytes = readNamedFile ? await readNamedFile(url, root) : (await download(url)).bytes;
  onRead?.(url);
  return { bytes, url };
}

/** Reads what an effect names, if it may. The message of an error is its cause. */
export async function readResource(name: string, access: Access): Promise<Uint8Array> {
  const { effectUrl, baseUrl, root, allowNetwork, onRead } = access;
  const home = effectUrl && !isInline(effectUrl) ? effectUrl : undefined;
  // A page that is itself `about:blank` or a blob is no base, and a full URL needs none.
  const base = (): URL => home ?? locate(baseUrl ?? './');
  const url = hasScheme(name) ? new URL(name) : resolve(name, base());
  if (url.protocol === 'data:') return decodeDataUri(url).bytes;

  if (url.protocol === 'file:') {
    // The program can give a data URI or a blob a place on disk.
    const from = effectUrl && (baseUrl ?? root) === undefined ? effectUrl : base();
    if (from.protocol !== 'file:')
      throw new Error('an effect from a URL reads no file; give the image in the option "textures"');
    const bytes = readLocalFile ? await readLocalFile(url, from, root) : (await download(url)).bytes;
    onRead?.(url);
    return bytes;
  }

  if (isBrowser || allowNetwork === true || isInline(url)) return (await download(url)).bytes;
  const ownOrigin = home?.protocol === 'file:' ? undefined : home?.origin;
  const checkHop = ({ origin }: URL): void => {
    if (origin === ownOrigin) return;
    const cause = ownOrigin ? `${origin} is not the effect's own origin` : 'it is on the network';
    throw new Error(`${cause}; --allow-network, or the option "allowNetwork", lets the effect fetch it`);
  };
  return (await download(url, checkHop)).bytes;
}

/** Where a compiled effect's `paths` put one of its textures, meshes or fields, if they name it. */
export const movedPathOf = (name: string, { paths }: Access): string | undefined =>
  paths && Object.hasOwn(paths, name) ? String(paths[name]) : undefined;

/** Reads the file of a texture, a mesh or a field. `name` is its name in the plan. */
export function readAsset(name: string, path: string, access: Access): Promise<Uint8Array> {
  return access.readTexture?.(path, name) ?? readResource(path, access);
}
