import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cpu, createWorld, type LoadOptions } from 'iskra';
import { bakePng } from 'iskra/bake';
import * as presets from 'iskra/presets';
import * as compiledPresets from 'iskra/presets/compiled';
import { afterEach, expect, test, vi } from 'vitest';
import { checksumOf } from '../../src/plan/compiled-effect.js';
import { project as withPlist } from '../docs/project.js';
import { effectText, png, project } from '../plugin/project.js';
import { iskra } from './run.js';

afterEach(() => vi.restoreAllMocks());

const read = (folder: string, file: string) => JSON.parse(readFileSync(join(folder, file), 'utf8'));

async function spriteSize(effect: string, options?: LoadOptions) {
  const warn = vi.spyOn(console, 'warn');
  const world = createWorld(cpu());
  world.spawn(await world.load(effect, options));
  world.update(0.1);
  expect(warn).not.toHaveBeenCalled();
  return world.sprites().flatMap(({ width, height }) => [width[0], height[0]]);
}

test('iskra/presets/compiled has what the command makes of each preset', () => {
  expect(new Set(Object.keys(compiledPresets))).toEqual(new Set(Object.keys(presets)));
  const folder = project();
  expect(iskra('compile teardrop-fire -o a.json', folder)).toMatchObject({
    stdout: 'Wrote a.json\n',
    stderr: '',
  });
  expect(read(folder, 'a.json').plan).toEqual(compiledPresets.teardropFire.plan);
});

test('a texture is found from the output, also once that is compiled again', async () => {
  const folder = project({ 'public/fx/.keep': '' });
  expect(iskra('compile effects/fire.json -o public/fx/a.json', folder).stderr).toMatch(
    /^[^\n]*at "\.\.\/\.\.\/art\/my spark\.png", outside its own folder[^\n]*\n$/,
  );
  expect(await spriteSize(join(folder, 'public/fx/a.json'))).toEqual([2, 4]);

  writeFileSync(
    join(folder, 'public/fx/a.json'),
    JSON.stringify({ ...read(folder, 'public/fx/a.json'), format: 0 }),
  );
  expect(iskra('compile public/fx/a.json -o b.json', folder).stderr).toBe('');
  expect(read(folder, 'b.json').paths).toEqual({ '../art/my spark.png': 'art/my spark.png' });
  expect(await spriteSize(join(folder, 'b.json'))).toEqual([2, 4]);
});

test("a texture outside the output's root gets a note", () => {
  const { status, stderr } = iskra(
    'compile effects/fire.json -o site/a.json',
    project({ 'site/package.json': {} }),
  );
  expect(status).toBe(0);
  expect(stderr).toMatch(/my spark\.png" lies outside the root of site\/a\.json/);
});

test.each([
  ['effects/fire.json -o effects/fire.json', 'it is an input'],
  ['effects/fire.json -o a.json --root effects', 'outside the root'],
  ['wrong.json -o a.json', 'wrong.json:7:13: emitters[0].size'],
  ['hero.json -o a.json', '--given'],
])('compile %s writes nothing', (line, message) => {
  const folder = project({ 'wrong.json': effectText('true', 'soft'), 'hero.json': effectText('2', 'hero') });
  expect(iskra(`compile ${line}`, folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(folder, 'a.json'))).toBe(false);
  expect(readFileSync(join(folder, 'effects/fire.json'), 'utf8')).toBe(effectText());
});

test('a texture that the program gives is compiled against its sample', async () => {
  const folder = project({ 'hero.json': effectText('2', 'hero') });
  writeFileSync(join(folder, 'sample.png'), png(1, 3));
  iskra('compile hero.json -o a.json --given hero=sample.png', folder);
  expect(read(folder, 'a.json').plan.textures[0].assumed).toEqual({ aspect: 3 });
  const hero = { width: 2, height: 1, data: new Uint8ClampedArray(8) };
  expect(await spriteSize(join(folder, 'a.json'), { textures: { hero } })).toEqual([2, 1]);
});

test("another engine's file compiles, and plays as it does itself", () => {
  const folder = withPlist();
  expect(iskra('compile comet.plist -o a.json', folder).status).toBe(0);
  const { stdout } = iskra('simulate a.json --time 0.2', folder);
  expect(stdout).toContain('"position"');
  expect(stdout).toBe(iskra('simulate comet.plist --time 0.2', folder).stdout);
});

test('check takes a compiled effect, and edit sends the user to its source', () => {
  const folder = project({ 'a.json': compiledPresets.sparks });
  expect(iskra('check a.json', folder)).toMatchObject({ stdout: 'a.json: ok\n', stderr: '' });
  expect(iskra('edit a.json --no-open', folder).stderr).toContain('open the source');
});

test.each([
  [{ format: 0 }, 'another release'],
  [{ checksum: 1 }, 'damaged'],
])('check fails on a compiled effect with %j', (keys, message) => {
  expect(iskra('check a.json', project({ 'a.json': { ...compiledPresets.sparks, ...keys } }))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a texture that is not where "paths" says is reported with that place', async () => {
  const folder = project();
  iskra('compile effects/fire.json -o a.json', folder);
  const paths = { '../art/my spark.png': 'gone.png' };
  writeFileSync(join(folder, 'a.json'), JSON.stringify({ ...read(folder, 'a.json'), paths }));
  await expect(spriteSize(join(folder, 'a.json'))).rejects.toThrow('which "paths" puts at "gone.png"');
});

const STILL = { time: 0.5, width: 32, height: 32 };

test('a compiled effect bakes as its source does', async () => {
  expect(await bakePng(compiledPresets.implosion, STILL)).toEqual(await bakePng(presets.implosion, STILL));
});

test.each([
  [{ version: 1, emitters: 5 }, /source\.emitters: /],
  [
    { version: 1, emitters: [{ draw: { texture: 'docs/images/presets.png' } }] },
    /source\.emitters.*has been edited/,
  ],
])('a tool checks the source %j, though the checksum holds', async (source, message) => {
  const edited = { ...compiledPresets.implosion, source };
  edited.checksum = checksumOf(edited);
  await expect(bakePng(edited, STILL)).rejects.toThrow(message);
  expect(iskra('bake a.json -o a.gif --duration 0.1', project({ 'a.json': edited })).stderr).toMatch(message);
});

test('each file of a mesh that lies outside the folder of the output is named', () => {
  const folder = project({
    'public/.keep': '',
    'gem.json': JSON.stringify({ version: 1, emitters: [{ draw: { type: 'mesh', mesh: 'gem.obj' } }] }),
    'gem.obj': 'mtllib gem.mtl\nusemtl green\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n',
    'gem.mtl': 'newmtl green\nKd 0 1 0\n',
  });
  const { stderr } = iskra('compile gem.json -o public/gem.json', folder);
  expect(stderr).toContain('finds "gem.obj" at "../gem.obj"');
  expect(stderr).toContain('finds "gem.mtl" at "../gem.mtl"');
});
