// The page's side of src/tools/protocol.ts.
import { signal } from '@preact/signals';
import { SERVED_ATTRIBUTE, type Session } from 'iskra/tools';

export interface DiskFile {
  readonly bytes: Uint8Array;
  readonly version: string;
}

/** False on a static site, where files are opened by hand and saved by download. */
export const isServed = document.documentElement.hasAttribute(SERVED_ATTRIBUTE);

export const isUnreachable = signal(false);

export class UnreachableError extends Error {}

const PATIENCE_MS = 20_000;

export async function request(path: string, init?: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(path, { ...init, signal }).catch(() => {});
  // A server that was started anew has another token, and refuses this page altogether.
  const isOurs =
    response && (response.status !== 403 || (await fetch('session', { signal }).catch(() => {}))?.ok);
  isUnreachable.value = !isOurs;
  if (!isOurs)
    throw new UnreachableError(`"iskra edit" ${signal.aborted ? 'does not answer' : 'is no longer running'}`);
  if (response.ok || response.status === 404 || response.status === 412) return response;
  throw new Error((await response.text()) || `the server answered ${response.status}`);
}

const addressOf = (name: string) => `files/${name.split('/').map(encodeURIComponent).join('/')}`;

export const readSession = async (): Promise<Session> => (await request('session')).json();

export const listFolder = async (): Promise<string[]> => (isServed ? (await request('files/')).json() : []);

export async function readFile(name: string): Promise<DiskFile | undefined> {
  const response = await request(addressOf(name));
  if (!response.ok) return undefined;
  return { bytes: new Uint8Array(await response.arrayBuffer()), version: response.headers.get('ETag')! };
}

/** Replaces the `expected` version, or with none makes a new file. Gives the new version; none is a conflict. */
export async function writeFile(
  name: string,
  bytes: Uint8Array,
  expected?: string,
): Promise<string | undefined> {
  const headers: HeadersInit = expected ? { 'If-Match': expected } : { 'If-None-Match': '*' };
  const body = new Blob([bytes as Uint8Array<ArrayBuffer>]);
  return (await request(addressOf(name), { method: 'PUT', headers, body })).headers.get('ETag') ?? undefined;
}

/** By the name that the effect uses, which may lead anywhere within its root. */
export async function readAssetFile(name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await request(`texture?${new URLSearchParams({ name })}`)).arrayBuffer());
}

/** For each file, and then each texture, a text that changes when it does. */
export async function readStamps(files: string[], textures: string[]): Promise<string[]> {
  const query = [...files.map((name) => ['file', name]), ...textures.map((name) => ['texture', name])];
  return (await request(`changes?${new URLSearchParams(query)}`)).json();
}
