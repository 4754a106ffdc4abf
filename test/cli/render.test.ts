import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { iskra, MAIN, oneParticle } from './run.js';
import { scratch } from './scratch.js';

const hasUnixShell = process.platform !== 'win32';

function renderSquare(color: string, options = '') {
  const effect = oneParticle({ size: 20, color, draw: { texture: 'square', sizeUnit: 'pixels' } });
  const folder = scratch({ 'a.json': effect });
  expect(iskra(`render a.json -o a.png --time 1 ${options}`, folder)).toMatchObject({
    status: 0,
    stderr: '',
  });
  const { width, height, channels, data } = decode(readFileSync(join(folder, 'a.png')));
  const at = (x: number, y: number) =>
    [...data.slice((y * width + x) * channels).slice(0, channels), 255].slice(0, 4);
  return { width, height, at };
}

test('by default the picture is 640x480 on black, and a 20-pixel sprite is 20 pixels wide', () => {
  const { width, height, at } = renderSquare('#cb70ff');
  expect([width, height]).toEqual([640, 480]);
  const [black, violet] = [
    [0, 0, 0, 255],
    [203, 112, 255, 255],
  ];
  expect([309, 310, 329, 330].map((x) => at(x, 240))).toEqual([black, violet, violet, black]);
});

test('a picture of a moment with no particle is written, with a note', () => {
  const folder = scratch({ 'a.json': oneParticle() });
  const { status, stderr } = iskra('render a.json -o a.png --time 11 --size 8x8', folder);
  expect([status, readdirSync(folder).sort()]).toEqual([0, ['a.json', 'a.png']]);
  expect(stderr).toContain('no particle is alive at 11 s');
});

test('--size leaves pixel sizes alone, and --background shows around the sprite', () => {
  const { width, height, at } = renderSquare('#ffffff', '--size 40x30 --background #203040');
  expect([width, height]).toEqual([40, 30]);
  expect(at(9, 15)).toEqual([0x20, 0x30, 0x40, 255]);
  expect(at(10, 15)).toEqual([255, 255, 255, 255]);
});

test('on a transparent background, half-transparent white stays white', () => {
  const { at } = renderSquare('#ffffff80', '--size 40x30 --background transparent');
  expect(at(20, 15)).toEqual([255, 255, 255, 128]);
  expect(at(0, 0)[3]).toBe(0);
});

test.runIf(hasUnixShell)('a write that fails half way leaves the old file, and nothing else', () => {
  const folder = scratch({ 'a.png': 'old' });
  const args = [process.execPath, MAIN, 'render', 'teardrop-fire', '--time', '1', '-o', 'a.png'];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 1; "$@"', 'sh', ...args], { cwd: folder });
  expect(String(stderr)).toContain('cannot write a.png: file too large');
  expect(status).toBe(1);
  expect(readdirSync(folder)).toEqual(['a.png']);
  expect(readFileSync(join(folder, 'a.png'), 'utf8')).toBe('old');
});

test.runIf(hasUnixShell)('a link is written through, not replaced', () => {
  const folder = scratch({ 'real.png': 'old' });
  symlinkSync('real.png', join(folder, 'link.png'));
  iskra('render implosion --time 1 --size 8x8 -o link.png', folder);
  expect(lstatSync(join(folder, 'link.png')).isSymbolicLink()).toBe(true);
  expect(decode(readFileSync(join(folder, 'real.png'))).width).toBe(8);
});

test('an effect of both kinds is drawn in the order of its file, with cells half as wide as high', () => {
  const cells = (name: string, color: string) => ({
    name,
    type: 'cells',
    levels: [{ color, glyphs: ['█'] }],
  });
  const veil = { position: [0.5, 0.5, 0], size: 100, color: '#0000ff80', draw: { texture: 'square' } };
  const effect = oneParticle(veil, { view: { center: [0.5, 0.5], height: 3 } });
  const renderWith = (emitters: object[]) => {
    const folder = scratch({ 'a.json': { ...effect, emitters } });
    expect(iskra('render a.json -o a.png --time 0.01 --size 48x48', folder).stderr).toBe('');
    const { data } = decode(readFileSync(join(folder, 'a.png')));
    return (x: number, y: number) => [...data.slice((y * 48 + x) * 4).slice(0, 3)];
  };
  const red = [255, 0, 0];
  const blue = [0, 0, 128];

  const at = renderWith([...effect.emitters, cells('block', '#ff0000')]);
  expect([19, 20, 27, 28].map((x) => at(x, 24))).toEqual([blue, red, red, blue]);
  expect([15, 16, 31, 32].map((y) => at(24, y))).toEqual([blue, red, red, blue]);
  expect(renderWith([cells('block', '#ff0000'), ...effect.emitters])(24, 24)).toEqual([127, 0, 128]);
});
