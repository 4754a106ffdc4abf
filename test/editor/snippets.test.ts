import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { SNIPPETS } from '../../editor/export/snippets.js';
import { node } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';

const HOSTILE = `a: '"\`\${x}\\\n<script>#?%.json`;

function stringsIn(code: string): string[] {
  const strings: string[] = [];
  const visit = (each: ts.Node) =>
    void (ts.isStringLiteral(each) ? strings.push(each.text) : each.forEachChild(visit));
  visit(ts.createSourceFile('snippet.js', code, ts.ScriptTarget.Latest));
  return strings;
}

test('a hostile name stays one string in every snippet', () => {
  const { HTML, ...scripts } = SNIPPETS;
  const subject = { name: HOSTILE, seed: 1, params: { [HOSTILE]: 1 }, hasCells: false };
  for (const snippet of Object.values(scripts)) {
    const strings = stringsIn(snippet(subject));
    expect(strings).toContain(HOSTILE);
    expect(strings.some((each) => [`./${HOSTILE}`, encodeURIComponent(HOSTILE)].includes(each))).toBe(true);
    expect(snippet(subject)).not.toContain('<');
  }
  const [, src, params] = /<iskra-effect src="([^"<]*)" seed="1" params='([^'<]*)' style/.exec(
    HTML(subject),
  )!;
  expect(decodeURIComponent(src)).toBe(HOSTILE);
  expect(
    JSON.parse(params.replace(/&#x(\w+);/g, (_, code) => String.fromCharCode(parseInt(code, 16)))),
  ).toEqual(subject.params);
});

test.each([
  ['Plain', 'sparks', { intensity: 2 }, /^\w+ [1-9]/],
  ['Terminal', 'ascii-flame', {}, /\x1b\[\d+;\d+H/], // eslint-disable-line no-control-regex
] as const)('the %s snippet runs in Node', (host, preset, params, shown) => {
  const folder = scratch();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/iskra'));
  copyFileSync(`presets/${preset}.json`, join(folder, HOSTILE));
  const code = SNIPPETS[host]({ name: HOSTILE, seed: 1, params, hasCells: host === 'Terminal' });
  writeFileSync(join(folder, 'main.mjs'), `${code}\nsetTimeout(process.exit, 100);`);
  const { stdout, stderr } = node(['main.mjs'], folder);
  expect([stdout, stderr]).toEqual([expect.stringMatching(shown), '']);
});
