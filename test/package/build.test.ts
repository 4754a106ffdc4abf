import { cpSync, existsSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { node } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';

/** A small project with the real build scripts. */
function project(files: Record<string, string>) {
  const folder = scratch({ 'package.json': { type: 'module' }, 'presets/a.json': '{}', ...files });
  cpSync('scripts', join(folder, 'scripts'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return {
    build: () => node(['scripts/build.js', '--no-types'], folder),
    path: (name: string) => join(folder, name),
  };
}

test('descriptions are blanked, whatever quotes they hold', () => {
  const { build, path } = project({
    'src/a.ts': `export function described<T>(text: string, schema: T) { return [text, schema]; }
      console.log(JSON.stringify([described('A "b", c', 1), described(\n'it\\'s "x"', described('(y)', 'kept'))]));`,
  });
  build();
  expect(node([path('dist/a.js')]).stdout).toBe('[["",1],["",["","kept"]]]\n');
});

test('a description that is not one literal stops the build', () => {
  const { status, stderr } = project({ 'src/a.ts': 'described(`at most ${limit}`, 1);' }).build();
  expect(status).toBe(1);
  expect(stderr).toContain('one plain string literal');
});

test('a preset file becomes an export, without its comments and $schema', () => {
  const { build, path } = project({
    'src/a.ts': '',
    'presets/big-fire-2.json': '{ "$schema": "x", /* c */ "version": 1, }',
  });
  build();
  expect(readFileSync(path('dist/entries/presets.js'), 'utf8')).toContain('const bigFire2 = {"version":1};');
  expect(readFileSync(path('dist/entries/presets.d.ts'), 'utf8')).toContain('const bigFire2: EffectFile;');
});

test('a second build leaves unchanged files alone, and removes those whose source is gone', () => {
  const { build, path } = project({
    'src/kept.ts': 'export {};',
    'src/gone.ts': '',
    'dist/gone.d.ts': '',
    'dist/kept.d.ts': '',
  });
  build();
  const { mtimeMs } = statSync(path('dist/kept.js'));
  rmSync(path('src/gone.ts'));
  build();
  expect(statSync(path('dist/kept.js')).mtimeMs).toBe(mtimeMs);
  expect(['gone.js', 'gone.d.ts', 'kept.d.ts'].filter((name) => existsSync(path(`dist/${name}`)))).toEqual([
    'kept.d.ts',
  ]);
});

test('declarations follow a changed type, whatever an earlier build has kept', () => {
  const folder = scratch({
    'tsconfig.json': { compilerOptions: { declaration: true, lib: ['es5'], types: [] }, files: ['a.ts'] },
    'a.ts': `import { b } from './b'; export const a = [b];`,
  });
  const script = `import { declarations } from '${pathToFileURL('scripts/build/declarations.js')}';
    import { writeFileSync } from 'node:fs';
    for (const value of ['1', '1', 'true']) {
      writeFileSync('b.ts', 'export let b = ' + value);
      console.log(new Map(declarations()).get('a.d.ts').trim());
    }`;
  expect(node(['--input-type=module', '-e', script], folder).stdout).toBe(
    ['number', 'number', 'boolean'].map((type) => `export declare const a: ${type}[];\n`).join(''),
  );
});
