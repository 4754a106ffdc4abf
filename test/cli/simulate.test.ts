import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { iskra, MAIN, node, oneParticle } from './run.js';
import { scratch } from './scratch.js';

function simulate(effect: object, options: string) {
  const { status, stdout, stderr } = iskra(
    `simulate effect.json ${options}`,
    scratch({ 'effect.json': effect }),
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test.each(['', '--fps 144', '--fps 7 --backend interpreter'])(
  'a fall ends at the time asked for: %j',
  (options) => {
    const fall = oneParticle({ forces: [{ type: 'gravity', value: [0, -10, 0] }] });
    const { time, emitters } = simulate(fall, `--time 1.1 ${options}`);
    expect(time).toBe(1.1);
    expect(emitters[0].particles[0].position[1]).toBeCloseTo(-0.5 * 10 * 1.1 ** 2, 3);
  },
);

test('--param takes numbers, vectors and colours, and may be repeated', () => {
  const params = { wide: { default: 1 }, at: { default: [0, 0, 0] }, tint: { default: '#ffffff' } };
  const effect = oneParticle({ size: 'wide', position: 'at', color: 'tint' }, { params });
  const { emitters } = simulate(effect, '--time 1 --param wide=2.5 --param at=-1,2,3 --param tint=#FF0000');
  expect(emitters[0].particles[0]).toMatchObject({ size: 2.5, position: [-1, 2, 3], color: [1, 0, 0, 1] });
});

test('a param beyond its limit is held to it, and the user is told', () => {
  const effect = oneParticle({ size: 'wide' }, { params: { wide: { default: 1, min: 0, max: 4 } } });
  const { stdout, stderr } = iskra('simulate a.json --time 1 --param wide=9', scratch({ 'a.json': effect }));
  expect(JSON.parse(stdout).emitters[0].particles[0].size).toBe(4);
  expect(stderr).toContain('wide is held to its max, 4');
});

test('the seed is 0 unless given, and decides the result on either back end', () => {
  const run = (options: string) => iskra(`simulate teardrop-fire --time 0.1 ${options}`).stdout;
  const plain = run('--backend wasm');
  expect(run('--seed 0 --backend interpreter')).toBe(plain);
  expect(run('--seed 1')).not.toBe(plain);
});

test('without WebAssembly the default falls back, and --backend wasm says so', () => {
  const args = ['--jitless', MAIN, 'simulate', 'implosion', '--time', '0.1'];
  expect(JSON.parse(node(args).stdout).emitters[0].born).toBe(150);
  const { status, stderr } = node([...args, '--backend', 'wasm']);
  expect(status).toBe(1);
  expect(stderr).toContain('WebAssembly with SIMD does not run here');
});

test('many particles and an empty emitter make one valid JSON text', () => {
  const emitters = [{ name: 'many', spawn: { rate: 25_001 }, lifetime: 2 }, { name: 'none' }];
  const [many, none] = simulate({ version: 1, emitters }, '--time 1').emitters;
  expect(many.particles.map(({ index }: { index: number }) => index)).toEqual([...Array(25_001).keys()]);
  expect(none).toMatchObject({ name: 'none', born: 0, particles: [] });
});

test('a closed pipe ends it quietly', async () => {
  const child = spawn(process.execPath, [
    MAIN,
    'simulate',
    'implosion',
    '--time',
    '1',
    '--param',
    'frequency=9000',
  ]);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('--backend webgpu without Dawn names the package to install', () => {
  // A copy that sees the product's dependencies and nothing else, whatever this checkout holds.
  const app = scratch();
  for (const name of ['dist', 'presets', 'package.json']) cpSync(name, join(app, name), { recursive: true });
  for (const name of Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies)) {
    mkdirSync(join(app, 'node_modules', name, '..'), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(app, 'node_modules', name), 'junction');
  }
  const line = 'dist/cli/main.js simulate implosion --time 1 --backend webgpu';
  const { status, stdout, stderr } = node(['--no-global-search-paths', ...line.split(' ')], app);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^iskra: .*npm install webgpu\n$/);
});
