import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from 'iskra/raster';
import { expect, test } from 'vitest';
import { plist } from '../importers/particle-designer-files.js';
import { readPng } from '../bake/support.js';
import { LOGO, NAVY, studio } from './own-textures.js';
import { MAIN } from './run.js';

const RED = encodePng({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) });

test('a map goes by its key, unless its picture has another use', () => {
  const material = [{ type: 'shade', value: 'sample(paint, uv)' }];
  const draw = { texture: 'square', maps: { paint: 'noise' }, material };
  expect(studio(draw).rendered('fx/a.json', `paint=${LOGO}`)).toEqual(NAVY);
  const { status, stderr } = studio({ ...draw, texture: 'noise' }).run('check fx/a.json', `paint=${LOGO}`);
  expect([status, stderr]).toEqual([1, expect.stringContaining('name the picture itself')]);
});

test('the workers of a looped bake draw it, from a compiled preset too', () => {
  const { run, middleOf } = studio();
  run('compile logo-dissolve -o c.json');
  const line = 'bake c.json -o f-%d.png --duration 4.5 --fps 10 --size 32x24 --loop --workers 2';
  expect(run(line, `logo=${LOGO}`)).toMatchObject({ status: 0, stderr: '' });
  expect(middleOf('f-8.png')).toEqual(NAVY);
});

const svg = (attributes: string, shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${shapes}</svg>`;

test.each(['viewBox="0 0 10 10"', 'width="10" height="10"'])('an SVG with %s has a sharp edge', (size) => {
  const { folder, run } = studio({}, { 'half.svg': svg(size, '<rect width="5" height="10" fill="#fff"/>') });
  const options = 'fx/a.json --size 1200x8 --view 0,0,0.0133';
  run(`render ${options} --time 0.5 -o f-9.png`, 'soft=half.svg');
  run(`bake ${options} --start 0.5 --duration 0.03 -o f-%d.png`, 'soft=half.svg');
  for (const name of ['f-9.png', 'f-0.png']) {
    const { data } = readPng(readFileSync(join(folder, name)));
    const row = data.subarray(0, 4 * 1200).filter((_, i) => i % 4 === 0);
    expect([row[590], row[610]]).toEqual([255, 0]);
    expect(row.subarray(400, 800).filter((red) => red > 16 && red < 240).length).toBeLessThanOrEqual(2);
  }
});

test('an SVG whose frames are listed in pixels keeps its size', () => {
  const shapes = `<rect width="8" height="8" fill="red"/><rect x="4" width="4" height="8" fill="rgb(${NAVY})"/>`;
  const { rendered } = studio(
    { flipbook: { frames: [[4, 0, 4, 8]] } },
    { 'atlas.svg': svg('width="8" height="8"', shapes) },
  );
  expect(rendered('fx/a.json', 'soft=atlas.svg')).toEqual(NAVY);
});

test('no output replaces it', () => {
  const { folder, run } = studio();
  writeFileSync(join(folder, 'red.png'), RED);
  for (const line of ['render fx/a.json --time 1', 'bake fx/a.json --duration 1', 'compile fx/a.json'])
    expect(run(`${line} -o red.png`, 'soft=red.png').stderr).toContain('input');
  expect(readFileSync(join(folder, 'red.png')).equals(RED)).toBe(true);
});

test('a file that is absent or no image is named', () => {
  const { run } = studio();
  for (const path of ['none.png', 'fx/a.json'])
    expect(run('simulate fx/a.json --time 1', `soft=${path}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`cannot read "${path}", the texture "soft"`),
    });
  expect(run('play fx/a.json', 'logo.png').status).toBe(2);
});

test.skipIf(process.platform === 'win32')('the effect may come from a pipe', () => {
  const { folder, middleOf } = studio();
  const line = `cat fx/a.json | "$0" "$1" render /dev/stdin -o out.png --time 1 --size 8x8 --texture "soft=${LOGO}"`;
  expect(spawnSync('sh', ['-c', line, process.execPath, MAIN], { cwd: folder }).status).toBe(0);
  expect(middleOf('out.png')).toEqual(NAVY);
});

test("another engine's effect takes it when it is played, compiled or imported", () => {
  const white = Object.fromEntries(
    ['start', 'finish'].flatMap((end) =>
      ['Red', 'Green', 'Blue', 'Alpha'].map((c) => [`${end}Color${c}`, 1]),
    ),
  );
  const { folder, run, rendered } = studio(
    {},
    {
      'fx/a.plist': plist({
        ...white,
        maxParticles: 10,
        particleLifespan: 1,
        duration: -1,
        emitterType: 0,
        startParticleSize: 32,
        finishParticleSize: 32,
        blendFuncSource: 770,
        blendFuncDestination: 771,
        textureFileName: 'red.png',
      }),
    },
  );
  writeFileSync(join(folder, 'fx/red.png'), RED);
  expect(rendered('fx/a.plist', `red.png=${LOGO}`)).toEqual(NAVY);
  for (const [line, texture] of [
    ['compile fx/a.plist -o b.json', `red.png=${LOGO}`],
    ['import fx/a.plist -f -o b.json', `red.png=${LOGO}`],
    ['import fx/a.plist -f -o b.json', LOGO],
  ]) {
    expect(run(line, texture).status, line).toBe(0);
    expect(rendered('b.json'), line).toEqual(NAVY);
  }
});
