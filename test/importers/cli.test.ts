import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { iskra } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';
import * as gdx from './gdx-files.js';
import { pixiConfig, redsPng } from './samples.js';

const PNG = redsPng(1, [255]);

it('writes the effect and its texture, and keeps a different file of that name', () => {
  const folder = scratch({ 'in/fx': pixiConfig('../../spark.png'), 'out/spark.png': 'mine' });
  writeFileSync(join(folder, 'in/spark.png'), PNG);
  for (let run = 0; run < 2; run++)
    expect(iskra('import in/fx -o out/fx.json --strict', folder).status).toBe(0);
  expect(readdirSync(join(folder, 'out')).sort()).toEqual(['fx.json', 'spark-2.png', 'spark.png']);
  expect(readFileSync(join(folder, 'out/spark.png'), 'utf8')).toBe('mine');
  expect(JSON.parse(readFileSync(join(folder, 'out/fx.json'), 'utf8')).emitters[0].draw.texture).toBe(
    'spark-2.png',
  );
  const [written, direct] = ['out/fx.json', 'in/fx'].map((file) =>
    iskra(`simulate ${file} --time 0.5`, folder),
  );
  expect(JSON.parse(written.stdout).emitters[0].particles).not.toHaveLength(0);
  expect(direct.stdout).toBe(written.stdout);
});

it('reports a loss as printable text, which --strict refuses and --texture mends', () => {
  const folder = scratch({ fx: pixiConfig('\x1b[2Jgone.png') });
  const { status, stderr } = iskra('import fx -o fx.json --strict', folder);
  expect(status).toBe(1);
  expect(stderr).toContain('\\u001b[2Jgone.png');
  expect(stderr).not.toContain('\x1b');
  expect(readdirSync(folder)).toEqual(['fx']);
  writeFileSync(join(folder, 'mine.png'), PNG);
  expect(iskra('import fx -o fx.json --strict --texture mine.png', folder).status).toBe(0);
});

it('does not write the effect over the texture that it was given, and names that after a .p file', () => {
  const folder = scratch({ 'fire.p': gdx.file({}) });
  writeFileSync(join(folder, 'mine.png'), PNG);
  expect(iskra('import fire.p -o mine.png --texture mine.png', folder).stderr).toContain('is an input');
  expect(iskra('import fire.p -o fire.json --texture mine.png', folder).status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['fire.json', 'fire.p', 'fire.png', 'mine.png']);
  expect(readFileSync(join(folder, 'mine.png')).equals(PNG)).toBe(true);
});

it.each([
  ['cut -o fx.json', /^cut:\d+:\d+: /],
  ['fx -o fx', /is an input/],
  ['fx -o taken', /it is a folder/],
  ['absent -o fx.json', /no such file/],
])('leaves nothing behind after import %s', (line, message) => {
  const folder = scratch({ fx: pixiConfig(), cut: pixiConfig().slice(0, -20), 'taken/x': '' });
  writeFileSync(join(folder, 'mine.png'), PNG);
  const { status, stderr } = iskra(`import ${line} --texture mine.png`, folder);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(readdirSync(folder).sort()).toEqual(['cut', 'fx', 'mine.png', 'taken']);
});

it.each(['check fx', 'play fx', 'render fx -o fx.png --time 0.5 --size 16x16'])(
  '%s gives the losses',
  (line) => {
    const { status, stderr } = iskra(line, scratch({ fx: pixiConfig() }));
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^fx: .*"spark.png" is not beside the file/m),
    ]);
  },
);
