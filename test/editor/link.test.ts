import { randomBytes } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../editor/files/link/link.js';

const byZlib = (data: string | Uint8Array) => deflateSync(data).toString('base64url');
const TEXT = '// искра ✨\n{ "version": 1, "emitters": [{}] }\n';

test("a link's data is zlib in base64url", async () => {
  expect(String(inflateSync(Buffer.from(await pack(TEXT), 'base64url')))).toBe(TEXT);
  expect(String(Buffer.from(await unpack(byZlib(TEXT))))).toBe(TEXT);
});

test('a link has limits, packed and unpacked', async () => {
  expect(await unpack(await pack(' '.repeat(256 * 1024)))).toHaveLength(256 * 1024);
  await expect(pack(' '.repeat(256 * 1024 + 1))).rejects.toThrow('at most 256 KB');
  await expect(unpack(byZlib(Buffer.alloc(8e6)))).rejects.toThrow('at most 256 KB');
  await expect(pack(randomBytes(13_000).toString('hex'))).rejects.toThrow('at most 16,000 characters');
  await expect(unpack('A'.repeat(16_004))).rejects.toThrow('at most 16,000 characters');
});

test('a link that is cut short or changed is refused', async () => {
  const data = byZlib(TEXT);
  for (const bad of ['', data.slice(0, 40), `${data.slice(0, 20)}AAAA${data.slice(24)}`, 'not base64!'])
    await expect(unpack(bad), bad).rejects.toThrow('cut short or damaged');
});
