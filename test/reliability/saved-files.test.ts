// Files as people and their tools save them. Each gives what the clean file gives, or an error with the cause.
import { join } from 'node:path';
import { importEffect } from 'iskra/import';
import { buildBinary } from 'plist';
import { describe, expect, it } from 'vitest';
import { importFile } from '../../src/cli/import/import-file.js';
import { fileOf, issueOf } from '../compiler/support.js';
import { folderOf } from '../runtime/support.js';
import * as samples from './readers-samples.js';

const SPARK = samples.NEARBY['spark.png'];
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
const withEnds = (end: string) => (text: string) => text.replace(/\r?\n/g, end);

const open = (file: string | Uint8Array, texture = 'spark.png') =>
  importEffect(file, {
    name: 'a',
    readFile: (name) => (name === texture ? SPARK : undefined),
    listFiles: () => [texture],
  });

const SAVINGS: Record<string, (text: string) => string | Uint8Array> = {
  'a BOM': (text) => `\ufeff${text}`,
  'UTF-16LE': utf16,
  'UTF-16BE': (text) => utf16(text).swap16(),
  CRLF: withEnds('\r\n'),
  CR: withEnds('\r'),
  'trailing blanks': (text) => `${withEnds(' \t\n')(text)}\n\n`,
  'capitals in the name of its texture': (text) => text.replace('spark.png', 'spark.PNG'),
};
const [GDX, PLIST, PEX, DESIGNER_JSON, PIXI] = [
  samples.GDX,
  samples.PLISTS,
  samples.PEXES,
  samples.DESIGNER_JSON,
  samples.PIXI,
].map(([first]) => first);

describe.each([
  ['a libGDX file', GDX, 'highMin: 10.5'],
  ['a plist', PLIST, '>20.5<'],
  ['a pex file', PEX, '"20.5"'],
  ['a Particle Designer JSON file', DESIGNER_JSON, ': 20.5'],
  ['a Pixi config', PIXI, ': 0.05'],
])('%s', (_, text, decimal) => {
  it('reads the same however it is saved', async () => {
    const { effect, losses } = await open(text);
    expect(effect.emitters[0]).toMatchObject({ draw: { texture: 'spark.png' } });
    for (const [saving, save] of Object.entries(SAVINGS))
      expect(await open(save(text)), saving).toMatchObject({ effect, losses });
  });

  it.each(['\n', '\r\n', '\r'])(
    'has a decimal comma named, and its line, where lines end in %j',
    async (end) => {
      const line = text.slice(0, text.indexOf(decimal)).split('\n').length;
      const file = withEnds(end)(text.replace(decimal, decimal.replace('.', ',')));
      await expect(open(file)).rejects.toThrow(new RegExp(`^a:${line}:.*write decimals with a point`));
    },
  );
});

it.each([
  ['a Pixi config', PIXI],
  ['a Particle Designer JSON file', DESIGNER_JSON],
])('knows %s that starts with comments', async (_, text) => {
  expect(await open(`// Sparks\r/* by { me } */\n${text}`)).toEqual(await open(text));
});

it('reads the headings and keys of libGDX in any letter case', async () => {
  const { effect } = await open(GDX);
  for (const text of [GDX.toUpperCase(), GDX.toLowerCase()]) {
    const file = text.replace(/^dust/i, 'Dust').replace('SPARK', 'spark');
    expect(await open(file)).toMatchObject({ effect, losses: [] });
  }
});

describe('a file in a code page', () => {
  it('is read as Windows-1252 if it is from libGDX, with a note', async () => {
    const file = Buffer.from(GDX.replace('Dust', 'Poussière').replace('spark', 'fumée'), 'latin1');
    const { effect, losses } = await open(file, 'fumée.png');
    expect(effect.emitters).toMatchObject([{ name: 'Poussière', draw: { texture: 'fumée.png' } }]);
    expect(losses).toEqual([
      { key: 'encoding', kind: 'approximated', reason: expect.stringContaining('1252') },
    ]);
  });

  it('has the letters that Windows-1252 adds to Latin-1', async () => {
    const { effect } = await open(Buffer.from(GDX.replace('Dust', 'C\x9cur \x80'), 'latin1'));
    expect(effect.emitters[0].name).toBe('Cœur €');
  });

  it('is read as its XML declares', async () => {
    // The bytes of "дым" in Windows-1251.
    const text = PLIST.replace('UTF-8', 'windows-1251').replace('spark', '\xe4\xfb\xec');
    expect(Object.keys((await open(Buffer.from(text, 'latin1'), 'дым.png')).textures)).toEqual(['дым.png']);
  });

  it.each(['UTF-8', 'no-such-thing'])('is refused if its XML declares %s', async (label) => {
    const file = Buffer.from(PLIST.replace('UTF-8', label).replace('spark', 'fumée'), 'latin1');
    await expect(open(file)).rejects.toThrow(/^a:\d+:\d+: this is not valid UTF-8/);
  });
});

it('names the line of a lone & in XML', async () => {
  const line = PEX.slice(0, PEX.indexOf('spark.png')).split('\n').length;
  await expect(open(PEX.replace('spark.png', 'R&B.png'))).rejects.toThrow(new RegExp(`^a:${line}:.*&amp;`));
});

describe('an atlas', () => {
  const ATLAS =
    '{ "frames": {\n"spark.png": { "frame": { "x": 0, "y": 0, "w": 1, "h": 1 } } },\n"meta": { "image": "sheet.png" } }';
  const openWith = (atlas: string | Uint8Array) => {
    const files = { 'atlas.json': Buffer.from(atlas), 'sheet.png': SPARK };
    return importEffect(GDX, { readFile: (name) => files[name], listFiles: () => Object.keys(files) });
  };

  it('reads the same however it is saved', async () => {
    const clean = await openWith(ATLAS);
    expect([Object.keys(clean.textures), clean.losses]).toEqual([['spark.png'], []]);
    for (const atlas of [utf16(ATLAS), `// Packed\n${ATLAS.replace('1 }', '1, }')}`])
      expect(await openWith(atlas)).toEqual(clean);
  });

  it.each([
    [ATLAS.slice(0, -3), /atlas.json:3:.*not valid JSON/],
    [ATLAS.replace('"w": 1', '"w": "1"'), /atlas.json:2:.*frame.w: .*number/],
    [Buffer.from(ATLAS.replace('sheet', 'é'), 'latin1'), /atlas.json:3:.*not valid UTF-8/],
  ])('has its fault named (%#)', async (atlas, reason) => {
    expect((await openWith(atlas)).losses).toMatchObject([{ reason: expect.stringMatching(reason) }]);
  });
});

describe('a binary plist', () => {
  it.each([0, 1])('reads as the XML of the same keys does', async (i) => {
    expect(await open(samples.BINARY_PLISTS[i])).toEqual(await open(samples.PLISTS[i]));
  });

  it('may hold its image as data', async () => {
    const file = buildBinary({ ...samples.DESIGNER_KEYS[0], textureImageData: SPARK });
    expect((await open(file, 'other.png')).textures).toEqual({ 'spark.png': SPARK });
  });

  it('is refused when it is cut short, or is no dictionary', async () => {
    await expect(open(samples.BINARY_PLISTS[0].subarray(0, 200))).rejects.toThrow(/its end is missing/);
    await expect(open(buildBinary([1]))).rejects.toThrow(/expected a dictionary/);
  });
});

it('finds a texture whose name and folder macOS or Windows spelled another way', async () => {
  const folder = folderOf({
    'мои эффекты/A B.P': GDX.replace('spark.png', 'C:\\Art\\Fumée.png'),
    [`мои эффекты/Images/${'FUMÉE.PNG'.normalize('NFD')}`]: SPARK,
  });
  const { textures, losses } = await importFile(join(folder, 'мои эффекты/A B.P'));
  expect([Object.keys(textures), losses]).toEqual([['Fumée.png'], []]);
});

describe('an effect file', () => {
  it.runIf(process.platform === 'linux').each([
    ['art/Spark.PNG', 'spark.png'],
    ['Art/spark.png', 'art'],
  ])('is told the right spelling of the texture %s', async (texture, right) => {
    const effect = JSON.stringify({ version: 1, emitters: [{ draw: { texture } }] });
    const folder = folderOf({ 'a.json': effect, 'art/spark.png': SPARK });
    expect((await issueOf(join(folder, 'a.json'))).message).toContain(`but there is "${right}"`);
  });

  it('has a decimal comma named', async () => {
    const { message } = await issueOf(fileOf('{ "version": 1, "emitters": [{ "size": 1,5 }] }'));
    expect(message).toContain('write decimals with a point');
  });
});
