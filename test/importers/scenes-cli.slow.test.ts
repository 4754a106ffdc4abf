import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { iskra } from '../cli/run.js';
import { godotProject } from './scenes.js';

it('writes the textures and meshes of a project beside the effect, and replaces no other file', () => {
  const folder = godotProject();
  mkdirSync(join(folder, 'out'));
  writeFileSync(join(folder, 'out/chip.glb'), 'mine');
  expect(iskra('import fx/level.tscn -o out/a.json --effect A1', folder).status).toBe(0);
  expect(readdirSync(join(folder, 'out')).sort()).toEqual(['a.json', 'chip-2.glb', 'chip.glb', 'spark.png']);
  expect(readFileSync(join(folder, 'out/a.json'), 'utf8')).toContain('"chip-2.glb"');

  expect(iskra('compile fx/level.tscn -o compiled.json --effect A1', folder).status).toBe(0);
  const [written, ...others] = ['out/a.json', 'compiled.json', 'fx/level.tscn --effect A1'].map(
    (effect, i) => {
      expect(iskra(`render ${effect} -t 0.5 --size 32x32 -o ${i}.png`, folder).status).toBe(0);
      return readFileSync(join(folder, `${i}.png`));
    },
  );
  expect(others).toEqual([written, written]);
});

it.each(['import', 'play', 'simulate', 'render', 'bake', 'check', 'compile', 'edit'])(
  '%s lists the effects',
  (command) => {
    expect(iskra(`${command} fx/level.tscn --list`, godotProject())).toMatchObject({
      status: 0,
      stdout: 'A0\nA1\n',
    });
  },
);

it.each([
  ['check fx/level.tscn --effect B', 'unknown effect "B"'],
  ['check campfire --effect B', '--effect picks from a file of another engine'],
  ['check fx/level.tscn --root fx', '"spark.png" is not within the root'],
])('%s says what is wrong', (line, message) => expect(iskra(line, godotProject()).stderr).toContain(message));
