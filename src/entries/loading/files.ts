import { readLocalFile, urlOfPath } from '#platform';
import { MAX_FILE_BYTES } from '../../effect/limits.js';
import { bytesOf } from '../../images/bytes.js';
import { figure } from '../../language/wording.js';

/** A scheme has two letters or more, so that `C:\` is a path. */
const hasScheme = (text: string): boolean => /^[a-z][a-z\d+.-]+:/i.test(text);

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? `${error.message} (${error.cause.message})` : error.message;
}

/** A path or URL that the program gave: relative to the page, or to the working folder. */
export function locate(place: string | URL): URL {
  if (place instanceof URL || hasScheme(place)) return new URL(place);
  return urlOfPath(place);
}

/** A path from an effect file is a file's name, in which `#`, `?` and `%` mean nothing. */
export function resolve(path: string, base: string | URL | undefined): URL {
  if (hasScheme(path) || base === undefined) return locate(path);
  const baseUrl = locate(base);
  return new URL(baseUrl.protocol === 'file:' ? path.replace(/[%#?]/g, encodeURIComponent) : path, baseUrl);
}

function checkSize(bytes: number, limit: number): void {
  if (bytes > limit)
    throw new Error(`it has ${figure(bytes)} bytes or more; the limit is ${limit / 2 ** 20} MB`);
}

export interface Contents {
  readonly bytes: Uint8Array;
  /** Where they came from, after any redirect. */
  readonly url: URL;
}

async function download(url: URL, limit: number): Promise<Contents> {
  const response = await fetch(url);
  const reader = response.body?.getReader();
  try {
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    checkSize(Number(response.headers.get('content-length')), limit);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let total = 0;
    for (let chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk))
      checkSize((total += chunk.length), limit);
    return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()), url: new URL(response.url || url) };
  } finally {
    reader?.cancel().catch(() => {});
  }
}

/** Read here, not fetched: a Content-Security-Policy may forbid a request even for a data URI. */
function decodeDataUri({ href }: URL): Uint8Array {
  const comma = href.indexOf(',');
  if (comma < 0) throw new Error('the data URI has no comma before its data');
  const data = href
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  let text = data;
  try {
    if (/;base64$/i.test(href.slice(0, comma))) text = atob(data);
  } catch {
    throw new Error('the data URI is not valid base64');
  }
  return bytesOf(text);
}

/** Throws an error whose message is the cause, and refuses a file over `limit` bytes before holding it. */
export async function readContents(url: URL, limit = MAX_FILE_BYTES): Promise<Contents> {
  if (url.protocol === 'data:') {
    const bytes = decodeDataUri(url);
    checkSize(bytes.length, limit);
    return { bytes, url };
  }
  if (url.protocol !== 'file:') return download(url, limit);
  return { bytes: await readLocalFile(url, (bytes) => checkSize(bytes, limit)), url };
}
