import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Fact } from './snapshot.js';

/** In the order of asking: the first makes the file that the others use. */
const PROBES: [route: string, header?: 'If-None-Match' | 'If-Match'][] = [
  ['PUT files/NAME', 'If-None-Match'],
  ['PUT files/NAME', 'If-Match'],
  ['GET '],
  ['GET session'],
  ['GET files/'],
  ['GET files/NAME'],
  ['GET changes?file=NAME'],
];

function shapeOf(value: unknown, path: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => shapeOf(item, `${path}[]`));
  if (typeof value !== 'object' || !value) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => shapeOf(item, `${path}.${key}`));
}

/** How the editor's server at an address answers each probe. */
export async function answersOf(address: string): Promise<Fact[]> {
  const lines: string[] = [];
  let version = '*';
  for (const [route, header] of PROBES) {
    const [method, target] = route.split(' ');
    const response = await fetch(address + target.replace('NAME', 'effect.json'), {
      method,
      ...(header && { headers: { [header]: version }, body: '{"version":1,"emitters":[{}]}' }),
    });
    const path = `route ${method} /${target}${header ? ` with ${header}` : ''}`;
    const type = response.headers.get('Content-Type')?.split(';')[0];
    version = response.headers.get('ETag') ?? version;
    if (response.ok) lines.push(`${path}: ${response.status} ${type ?? 'empty'}`);
    if (response.headers.has('ETag')) lines.push(`${path}: ETag`);
    if (type === 'application/json') lines.push(...shapeOf(await response.json(), `${path} body`));
    else await response.body?.cancel();
  }
  return lines.map((line) => ({ line }));
}

function checkProbes(): void {
  const listed = readFileSync('src/cli/edit/protocol.ts', 'utf8').match(/(?<=^\/\/ +)[A-Z]{3,} \S+/gm);
  if (!listed) throw new Error('src/cli/edit/protocol.ts no longer lists the routes');
  const unprobed = listed.filter((route) => !PROBES.some(([probe]) => probe.startsWith(route)));
  if (unprobed.length > 0)
    throw new Error(`scripts/promises/routes.ts has no probe for ${unprobed.join(', ')}`);
}

/** Runs the built `iskra edit` in an empty folder, and asks it. */
export async function routeFacts(): Promise<Fact[]> {
  checkProbes();
  const folder = mkdtempSync(join(tmpdir(), 'iskra-routes-'));
  const command = [resolve('dist/cli/main.js'), 'edit', 'effect.json', '--no-open', '--port', '0'];
  const server = spawn(process.execPath, command, { cwd: folder });
  const closed = once(server, 'close');
  let said = '';
  server.stderr.on('data', (chunk) => (said += chunk));
  try {
    for await (const address of createInterface(server.stdout)) return await answersOf(address);
    await closed;
    throw new Error(`iskra edit did not start: ${said}`);
  } finally {
    server.kill();
    await closed;
    rmSync(folder, { recursive: true });
  }
}
