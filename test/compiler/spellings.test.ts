import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { burst, effectOf } from '../conformance/stage.js';
import { folderOf, pngOf, solid } from '../runtime/support.js';
import { fileOf, issueOf, readingOf } from './support.js';

const emitter = {
  name: 'искры',
  spawn: { rate: 20 },
  speed: { min: 1, max: 2 },
  size: '1 - life',
  color: '#ff8800',
};
const clean = effectOf(emitter);
const text = JSON.stringify(clean, null, 2);
const utf16 = (content: string) => Buffer.from(content, 'utf16le');

async function expectSameAsClean(source: string | URL) {
  const reading = await readingOf(source);
  expect(reading.emitters).toMatchObject([{ name: 'искры', born: 10 }]);
  expect(reading).toEqual(await readingOf(clean));
}

it.each([
  ['a BOM', `\ufeff${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['UTF-16LE', utf16(`\ufeff${text}`)],
  ['UTF-16BE', utf16(`\ufeff${text}`).swap16()],
  ['UTF-16LE with no BOM', utf16(text)],
  ['UTF-16BE with no BOM', utf16(text).swap16()],
  ['a replacement character in a comment', `// \ufffd\n${text}`],
  ['comments', `// Sparks\n${text.replace('"rate"', '/* a second */ "rate"')} // The end`],
  ['trailing commas', text.replace(/(?<=[^,{[])\n/g, ',\n')],
  ['capitals in a colour', text.replace('#ff8800', '#FF8800')],
  ['a short colour', text.replace('#ff8800', '#f80')],
  ['a short colour with alpha', text.replace('#ff8800', '#F80F')],
  [
    '$schema, name and description',
    text.replace('{', '{ "$schema": "a.json", "name": "", "description": "",'),
  ],
  ['tabs and line breaks in an expression', text.replace('1 - life', ' 1\\t-\\r\\nlife ')],
])('reads a file with %s like a clean one', (_, content) => expectSameAsClean(fileOf(content)));

it.each(['мой огонь (1).json', '100% fire #2?.json'])('reads a file named %j', async (name) => {
  const file = fileOf(text, name);
  await expectSameAsClean(file);
  await expectSameAsClean(pathToFileURL(file));
});

it.each(['моя точка.png', 'dot #1 100%.png'])(
  'finds a texture named %j beside such a file',
  async (texture) => {
    const folder = folderOf({
      'мои эффекты #1/огонь.json': JSON.stringify(effectOf({ ...emitter, draw: { texture } })),
      [`мои эффекты #1/${texture}`]: pngOf(solid([255, 255, 255, 255])),
    });
    await expectSameAsClean(join(folder, 'мои эффекты #1/огонь.json'));
  },
);

it('names the encoding as the cause when the bytes are not Unicode', async () => {
  const latin1 = Buffer.from(text.replace('искры', 'étincelles'), 'latin1');
  expect((await issueOf(fileOf(latin1))).message).toContain('UTF-8');
});

it('refuses a key that is given twice, at its second place', async () => {
  const issue = await issueOf(fileOf('{ "version": 1, "emitters": [{\n"size": 1,\n"size": 2 }] }'));
  expect(issue).toMatchObject({ line: 3, column: 1, path: 'emitters[0].size' });
  expect(issue.message).toMatch(/twice|duplicate|repeat|already/i);
});

const INHERITED = ['__proto__', 'constructor', 'toString', 'prototype'];

it.each(INHERITED)('treats the key %s like any other unknown key', async (key) => {
  const json = `{ "version": 1, "emitters": [{ "${key}": { "size": 2 } }] }`;
  for (const source of [fileOf(json), JSON.parse(json)]) {
    expect(await issueOf(source)).toMatchObject({ path: `emitters[0].${key}` });
  }
  expect({}).not.toHaveProperty('size');
});

it.each(INHERITED)('finds no shape, force or texture named %s', async (name) => {
  expect((await issueOf(effectOf({ shape: { type: name } }))).path).toBe('emitters[0].shape.type');
  expect((await issueOf(effectOf({ forces: [{ type: name, value: 1 }] }))).path).toBe(
    'emitters[0].forces[0].type',
  );
  expect((await issueOf(effectOf({ draw: { texture: name } }), { textures: {} })).path).toBe(
    'emitters[0].draw.texture',
  );
});

it.each(INHERITED)('never drops a param or an attribute named %s in silence', async (name) => {
  for (const [path, file] of [
    ['params', effectOf({ spawn: burst(1), size: name }, { params: { [name]: { default: 3 } } })],
    ['emitters[0].attributes', effectOf({ spawn: burst(1), size: name, attributes: { [name]: 3 } })],
  ] as const) {
    // Either the name works, or it is refused where it is declared.
    await readingOf(fileOf(JSON.stringify(file))).then(
      ({ emitters }) => expect(emitters[0].particles[0].size).toBe(3),
      (error) => expect(error.issues[0].path).toBe(`${path}.${name}`),
    );
  }
});
