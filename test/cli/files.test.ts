import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { Session } from '../terminal/session.js';
import { iskra, MAIN, node, oneParticle } from './run.js';
import { scratch } from './scratch.js';

const readJson = (...path: string[]) => parse(readFileSync(join(...path), 'utf8'));

test('check reports every mistake of every file, by place, and still checks the rest', () => {
  const folder = scratch({
    'a.json':
      '{ "version": 1, "params": {}, "emitters": [\n  { "name": "a",\n    "lifetme": 1,\n    "space": "wrold" }\n] }',
    'b.json': '{ "version": 1,\n  "emitters": [ }',
    'мой огонь #1.json': oneParticle(),
  });
  const { status, stdout, stderr } = node([MAIN, 'check', 'a.json', 'b.json', 'мой огонь #1.json'], folder);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^a\.json:3:5: emitters\[0\]\.lifetme: .*"lifetime"/m);
  expect(stderr).toMatch(/^a\.json:4:\d+: emitters\[0\]\.space: .*"world"/m);
  expect(stderr).toMatch(/^b\.json:2:17: /m);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(stdout).toBe('мой огонь #1.json: ok\n');
});

test('no text from a file is printed as an escape sequence', () => {
  const text = '\x1b]0;title\x07\x9b2J';
  const folder = scratch({
    'key.json': oneParticle({ [text]: 1 }),
    'name.json': oneParticle({ name: text }),
  });
  for (const line of ['check key.json', 'simulate name.json --time 1']) {
    const { stdout, stderr } = iskra(line, folder);
    expect(stdout + stderr).toContain('title');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test('list names every preset with its description, and check passes them all', () => {
  const names = readdirSync('presets').map((file) => file.replace('.json', ''));
  const rows = iskra('list').stdout.trimEnd().split('\n');
  const wanted = names.sort().map((name) => [name, readJson('presets', `${name}.json`).description]);
  expect(rows.map((row) => row.split(/ {2,}/))).toEqual(wanted);
  expect(iskra(`check ${names.join(' ')}`)).toMatchObject({ status: 0, stderr: '' });
});

test('a file wins over the preset of its name, and a folder does not', () => {
  const folder = scratch({ implosion: oneParticle(), 'smoke-burst/readme.txt': '' });
  const emitter = (name: string) =>
    JSON.parse(iskra(`simulate ${name} --time 0`, folder).stdout).emitters[0].name;
  expect([emitter('implosion'), emitter('smoke-burst')]).toEqual(['dot', 'smoke']);
});

test('a name without its .json is never taken for the file, and the user is told of that file', () => {
  const folder = scratch({ 'implosion.json': '{', 'lantern.json': oneParticle() });
  expect(iskra('check implosion lantern', folder)).toMatchObject({
    status: 1,
    stdout: 'implosion: ok\n',
    stderr: expect.stringMatching(/is the preset.*"implosion.json"\n.*did you mean "lantern.json"/),
  });
});

test('new writes the preset with a $schema that leads to the real one, and replaces a file only if forced', () => {
  const folder = scratch({ 'fx/mine.json': 'precious' });
  const refused = iskra('new implosion -o fx/mine.json', folder);
  expect(refused.status).toBe(1);
  expect(refused.stderr).toContain('--force');
  expect(readFileSync(join(folder, 'fx/mine.json'), 'utf8')).toBe('precious');

  expect(iskra('new implosion -o fx/mine.json --force', folder).status).toBe(0);
  const written = readJson(folder, 'fx/mine.json');
  expect(written).toEqual({ ...readJson('presets/implosion.json'), $schema: expect.any(String) });
  expect(resolve(folder, 'fx', written.$schema)).toBe(resolve('effect.schema.json'));
});

test('new prints the effect when its output is redirected', () => {
  const folder = scratch();
  expect(parse(iskra('new implosion', folder).stdout).name).toBe('implosion');
  expect(readdirSync(folder)).toEqual([]);
});

test.skipIf(process.platform === 'win32')('new writes PRESET.json when run in a terminal', async () => {
  const folder = scratch();
  await new Session('"$@"', [MAIN, 'new', 'implosion'], folder).shows(/Wrote implosion\.json/);
  expect(existsSync(join(folder, 'implosion.json'))).toBe(true);
});
