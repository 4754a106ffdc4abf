import { expect, it } from 'vitest';
import { effectOf } from '../conformance/stage.js';
import { fileOf, issueOf, refusalOf } from './support.js';

const linesAround = (line: string) => [
  '{',
  '  // Искра',
  '  "version": 1,',
  '  "emitters": [{',
  line,
  '  }]',
  '}',
];
const textAround = (line: string) => linesAround(line).join('\n');

it('points at an unknown key, and prints file:line:column: path: message', async () => {
  const file = fileOf(textAround('    "lifetme": 1'));
  const error = await refusalOf(file);
  expect(error).toBeInstanceOf(Error);
  expect(error.name).toBe('EffectError');
  expect(error.issues).toMatchObject([{ file, line: 5, column: 5, path: 'emitters[0].lifetme' }]);
  expect(error.message).toBe(`${file}:5:5: emitters[0].lifetme: ${error.issues[0].message}`);
});

it('points at a wrong value', async () => {
  const issue = await issueOf(fileOf(textAround('    "forces": [{ "type": "drg", "value": 1 }]')));
  expect(issue).toMatchObject({ line: 5, column: 26, path: 'emitters[0].forces[0].type' });
});

it('points at a mistake that follows a sound object or list', async () => {
  const issue = await issueOf(fileOf(textAround('    "spawn": {}, "forces": [], "sise": 1')));
  expect(issue).toMatchObject({ line: 5, column: 32 });
});

it('points at the object that lacks a key', async () => {
  const issue = await issueOf(fileOf(textAround('    "forces": [{ "type": "drag" }]')));
  expect(issue).toMatchObject({ line: 5, column: 16 });
});

it('points at the mistake within an expression', async () => {
  const line = '    "size": "2 * (1 - lfe)"';
  expect(await issueOf(fileOf(textAround(line)))).toMatchObject({ line: 5, column: line.indexOf('lfe') + 1 });
});

it.each([
  ['CRLF', (lines: string[]) => lines.join('\r\n')],
  ['a BOM', (lines: string[]) => `\ufeff${lines.join('\n')}`],
  ['UTF-16', (lines: string[]) => Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le')],
])('counts lines and characters alike with %s', async (_, save) => {
  const issue = await issueOf(fileOf(save(linesAround('    "name": "огонь", "sise": 1'))));
  expect(issue).toMatchObject({ line: 5, column: 22 });
});

it('prints one line for each mistake, in the order of the file', async () => {
  const file = fileOf(textAround('    "sise": 1,\n    "space": 2,\n    "lifetime": -1'));
  const places = (await refusalOf(file)).message
    .split('\n')
    .map((line) => line.slice(file.length).split(': ', 2));
  expect(places).toEqual([
    [':5:5', 'emitters[0].sise'],
    [':6:14', 'emitters[0].space'],
    [':7:17', 'emitters[0].lifetime'],
  ]);
});

it('gives the path alone for an object, which has no file', async () => {
  const { issues, message } = await refusalOf(effectOf({ sise: 1 }));
  expect(message).toBe(`emitters[0].sise: ${issues[0].message}`);
});

it.each([
  ['a missing comma', '    "size": 1 "speed": 2', 15, /comma|","/i],
  ['a key with no quotes', '    size: 1', 5, /quot/i],
  ['single quotes', '    "color": \'#ff8800\'', 14, /quot/i],
  ['curly quotes', '    "color": “#ff8800”', 14, /quot/i],
  ['a string that is not closed', '    "color": "#ff8800', 14, /string|quot/i],
  ['a number too large to hold', '    "size": 1e999', 13, /finite|large|Infinity/],
])('points first at %s, and names the cause', async (_, line, column, cause) => {
  const [issue] = (await refusalOf(fileOf(textAround(line)))).issues;
  expect(issue).toMatchObject({ line: 5, column, message: expect.stringMatching(cause) });
});

it.each([
  ['is empty', '', /empty/i],
  ['is cut short', '{ "version": 1, "emitters": [', /end|\]/i],
  ['holds a list', '[]', /object/i],
  ['holds null', 'null', /object/i],
  ['is a web page', '<!doctype html><title>Not found</title>', /JSON|HTML/],
  ['is a picture', Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]), /JSON|text|UTF/],
])('names a file that %s', async (_, content, cause) => {
  const file = fileOf(content);
  expect(await issueOf(file)).toMatchObject({ file, message: expect.stringMatching(cause) });
});

it('names a file that is not there', async () => {
  const { message } = await refusalOf(`${fileOf('')}.gone`);
  expect(message).toMatch(/effect\.json\.gone.*(no such|not found|not exist)/i);
});

it("keeps a file's control characters out of the message", async () => {
  const { message } = await refusalOf(effectOf({ 'a\u001b[2J\nb': 1, space: '\u009b2J\u0007' }));
  expect(message.split('\n')).toHaveLength(2);
  expect(message.replace('\n', '')).not.toMatch(/\p{Cc}/u);
});
