import { MAX_FILE_BYTES } from '../plan/limits.js';
import { figure } from '../messages/wording.js';

/** A download fails when it takes this long over `PROGRESS_BYTES`, so a trickle counts as a stall. */
const STALL_SECONDS = 15;
const PROGRESS_BYTES = 1 << 16;
const TOTAL_SECONDS = 120;
/** As in the Fetch standard. */
const MAX_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface Contents {
  readonly bytes: Uint8Array;
  /** Where they came from, after any redirect. */
  readonly url: URL;
}

export function checkSize(bytes: number, most = MAX_FILE_BYTES): void {
  if (bytes > most)
    throw new Error(`it has ${figure(bytes)} bytes or more; the limit is ${most / 2 ** 20} MB`);
}

async function request(url: URL, signal: AbortSignal, checkHop?: (url: URL) => void): Promise<Response> {
  if (!checkHop) return fetch(url, { signal });
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    checkHop(url);
    const response = await fetch(url, { signal, redirect: 'manual' });
    const location = REDIRECTS.includes(response.status) && response.headers.get('location');
    if (!location) return response;
    await response.body?.cancel();
    url = new URL(location, url);
  }
  throw new Error('the server redirects it too many times');
}

/** Fetches within the limits of time and size. `checkHop` sees each URL before it is asked for, and may throw. */
export async function download(url: URL, checkHop?: (url: URL) => void): Promise<Contents> {
  const controller = new AbortController();
  const abortAfter = (seconds: number, fault: string): ReturnType<typeof setTimeout> =>
    setTimeout(() => controller.abort(new Error(`timed out: ${fault} ${seconds} s`)), 1000 * seconds);
  const watchForStall = (): typeof deadline => abortAfter(STALL_SECONDS, 'the server stalled for');
  const deadline = abortAfter(TOTAL_SECONDS, 'the download took over');
  let stall = watchForStall();
  try {
    const response = await request(url, controller.signal, checkHop);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    checkSize(Number(response.headers.get('content-length')));
    const reader = response.body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let chunk, total = 0, noted = 0; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
      checkSize((total += chunk.length));
      if (total - noted < PROGRESS_BYTES) continue;
      noted = total;
      clearTimeout(stall);
      stall = watchForStall();
    }
    return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()), url: new URL(response.url || url) };
  } catch (error) {
    // Browsers differ in what an aborted read throws.
    if (controller.signal.aborted) throw controller.signal.reason;
    controller.abort();
    throw error;
  } finally {
    clearTimeout(deadline);
    clearTimeout(stall);
  }
}
