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

test('numeric constants are inlined, and names that only look like them are left', () => {
  const { build, path } = project({
    'src/a.ts': 'export const MOST = 8; export const SPAN = { /** c, d: 1 */ tick: 1, size: 3 } as const;',
    'src/b.ts': `import { MOST, SPAN } from './a.js';
      const other = { MOST: 2, SPAN: { size: 5 } };
      console.log(JSON.stringify([MOST.toFixed(1), SPAN.size, { MOST }, SPAN, other.MOST, other.SPAN.size, 'MOST']));`,
  });
  build();
  expect(readFileSync(path('dist/b.js'), 'utf8')).toContain('/* SPAN.size */ 3');
  expect(node([path('dist/b.js')]).stdout).toBe('["8.0",3,{"MOST":8},{"tick":1,"size":3},2,5,"MOST"]\n');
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

test('only properties that nothing outside the player can see get short names', () => {
  const { build, path } = project({
    'package.json': JSON.stringify({
      type: 'module',
      exports: { '.': { types: './dist/entries/index.d.ts' } },
    }),
    'src/entries/index.ts': `export { Thing } from '../runtime/thing.js';`,
    'src/loading/late.ts': `export const late = () => import('../runtime/thing.js');`,
    'src/loading/plain.ts': 'export const inPlainExport = 1;',
    'src/compiler/write.ts': 'export const plan = { inPlan: 1 };',
    'src/codegen/shader.ts': `export const text = 'scene.inShader';`,
    'src/hosts/three/layer.ts': 'export const read = (thing) => [thing.inInternal, thing.renderOrder];',
    'src/runtime/thing.ts': `
      interface Given { inArgument: number }
      interface Inferred { inResult: number }
      interface Hidden { inHidden: number; inPlan: number; inString: number; inShader: number; lineWidth: number; inExport: number; inPlainExport: number; renderOrder: number }
      type Part = Hidden['inHidden'];
      export const inExport = 'inString';
      export class Thing {
        private inPrivate: Inferred = { inResult: 1 };
        private alsoPrivate = 2;
        /** @internal */
        inInternal?: Hidden;
        /** @internal */
        constructor(readonly inParameter: number, private inPrivateParameter: number) {}
        get inPublic() { return this.inPrivate; }
        add({ inArgument }: Given): number { return inArgument + this.alsoPrivate + this.inPrivateParameter; }
        connectedCallback(): void {}
      }`,
    'use.js': `import { Thing } from './dist/entries/index.js';
      const thing = new Thing(4, 8);
      console.log(thing.inPublic.inResult, thing.add({ inArgument: 16 }), thing.inParameter, 'alsoPrivate' in thing);`,
  });
  build();
  expect(Object.keys(JSON.parse(readFileSync(path('dist/short-names.json'), 'utf8'))).sort()).toEqual([
    'alsoPrivate',
    'inHidden',
    'inInternal',
    'inPlainExport',
    'inPrivateParameter',
  ]);
  expect(node([path('use.js')]).stdout).toBe('1 26 4 false\n');
});

test('merged modules run once, and keep their paths and their exports, even two of one name', () => {
  const { build, path } = project({
    'src/entries/index.ts': `export { value as a, raise } from '../a.js'; export { value as b } from '../b.js';`,
    'src/hosts/web/confetti-overlay.ts': `export * from '../../a.js'; export { value as b } from '../../b.js';`,
    'src/a.ts': 'export let value = 1; export function raise() { value++; }',
    'src/b.ts': `export const value = 'b';`,
    'use.js': `import { a, b, raise } from './dist/entries/index.js';
      raise();
      console.log(a, b, (await import('./dist/a.js')).value, (await import('./dist/b.js')).value);`,
  });
  build();
  expect(readFileSync(path('dist/merged/player.js'), 'utf8')).toContain('var raise');
  expect(node([path('use.js')]).stdout).toBe('2 b 2 b\n');
});

test('a merged function is still there for what calls it before its declaration', () => {
  const { build, path } = project({
    'src/entries/index.ts': `export { early, late } from '../a.js';`,
    'src/hosts/web/confetti-overlay.ts': `export * from '../../a.js';`,
    'src/a.ts': `export const early = first();
      function second() { return 2; }
      function first() { return second() + 1; }
      export async function late(step = 1) { return early + step; }`,
    'use.js': `import { early, late } from './dist/entries/index.js'; console.log(early, await late());`,
  });
  build();
  expect(readFileSync(path('dist/merged/player.js'), 'utf8')).toContain('var late = async (');
  expect(node([path('use.js')]).stdout).toBe('3 4\n');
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
