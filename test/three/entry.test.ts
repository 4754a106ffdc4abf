import { build } from 'esbuild';
import { expect, test } from 'vitest';

test('imports in Node', async () => {
  expect((await import('iskra/three')).createLayer).toBeTypeOf('function');
});

test('never imports three/webgpu, and loads each back end only for its renderer', async () => {
  const entry = 'src/hosts/three/index.ts';
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    packages: 'external',
    external: ['#platform', '#image-decoder'],
  });
  const loadedWith = (file: string) => {
    const files = new Set([file]);
    for (const each of files)
      for (const { path, kind } of metafile.inputs[each]?.imports ?? [])
        if (kind === 'import-statement') files.add(path);
    return [...files].join('\n');
  };
  expect(loadedWith(entry)).not.toMatch(/backends\/web/);
  for (const [painter, own, other] of [
    ['webgl', 'webgl2', 'webgpu'],
    ['fallback', 'webgl2', 'webgpu'],
    ['webgpu', 'webgpu', 'webgl2'],
  ]) {
    const files = loadedWith(`src/hosts/three/painters/${painter}.ts`);
    expect(files).toContain(`backends/${own}/`);
    expect(files).not.toContain(`backends/${other}/`);
  }
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  expect(new Set(imported.filter((path) => /^three(\/|$)/.test(path)))).toEqual(new Set(['three']));
});
