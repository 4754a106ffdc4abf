import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Refusal } from './refusal.js';

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // CodeMirror makes its style sheet as it starts.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  // An effect may name a texture by its URL, which the page fetches once the user allows it.
  "connect-src 'self' data: blob: http: https:",
  "worker-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

export const SAFETY_HEADERS = {
  'Content-Security-Policy': POLICY.join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  // The address holds the token.
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};

/** What a tab shows that is reloaded after a restart. */
const WRONG_ADDRESS = `This is not the address of the editor that is running: "iskra edit" makes a new one each time it starts.

Open the whole address that it printed last. Your unsaved work is kept: it comes back there, or is listed under Open.`;

function isSame(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Refuses a request that is not from the editor's own page. Gives what follows the token in its address. */
export function admit(
  { headers: { host, origin }, socket, url = '' }: IncomingMessage,
  token: string,
): string {
  // Any other name is a site that has pointed its DNS at this machine.
  const local = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/.exec(host ?? '');
  if (!local || Number(local[1] ?? 80) !== socket.localPort)
    throw new Refusal(403, 'the Host header is not this server');
  if (origin !== undefined && origin !== `http://${host}`)
    throw new Refusal(403, 'the request comes from another site');
  const [, given = '', rest = ''] = /^\/([^/?]*)(.*)$/.exec(url) ?? [];
  if (!isSame(given, token)) throw new Refusal(403, WRONG_ADDRESS);
  return rest;
}
