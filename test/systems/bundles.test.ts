// The library itself through each bundler, with no settings but the platform and the format.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { node } from '../cli/run.js';
import { useChromium } from '../web/chromium.js';
import { app, RESULT } from './app.js';

interface Job {
  root: string;
  isNode: boolean;
  format: 'esm' | 'cjs' | 'iife';
}

/** Each bundles main.js into out/main.js. */
const BUNDLERS: Record<string, (job: Job) => Promise<unknown>> = {
  async esbuild({ root, isNode, format }) {
    const { warnings } = await (
      await import('esbuild')
    ).build({
      absWorkingDir: root,
      entryPoints: ['main.js'],
      outdir: 'out',
      bundle: true,
      minify: true,
      platform: isNode ? 'node' : 'browser',
      format,
    });
    expect(warnings).toEqual([]);
  },
  async vite({ root, isNode, format }) {
    await (
      await import('vite')
    ).build({
      root,
      base: '/out/',
      configFile: false,
      logLevel: 'error',
      ssr: { noExternal: true },
      build: {
        ssr: isNode,
        outDir: 'out',
        rollupOptions: {
          input: join(root, 'main.js'),
          output: { format, entryFileNames: 'main.js', chunkFileNames: '[name]-[hash].js' },
        },
      },
    });
  },
  async rollup({ root, isNode, format }) {
    const { nodeResolve } = await import('@rollup/plugin-node-resolve');
    const { default: json } = await import('@rollup/plugin-json');
    const { default: commonjs } = await import('@rollup/plugin-commonjs');
    const bundle = await (
      await import('rollup')
    ).rollup({
      input: join(root, 'main.js'),
      plugins: [nodeResolve(isNode ? { exportConditions: ['node'] } : { browser: true }), commonjs(), json()],
      logLevel: 'silent',
    });
    await bundle.write({ dir: join(root, 'out'), format, inlineDynamicImports: format === 'iife' });
  },
  async webpack({ root, isNode, format }) {
    const { default: webpack } = await import('webpack');
    const module = format === 'esm';
    const compiler = webpack({
      context: root,
      entry: './main.js',
      mode: 'production',
      target: isNode ? 'node20' : 'web',
      // These cost much time, and are no concern of the package.
      optimization: { minimize: false },
      performance: false,
      experiments: { outputModule: module },
      output: { path: join(root, 'out'), filename: 'main.js', module },
    });
    const report = await new Promise((resolve) =>
      compiler.run((error, stats) => resolve(error ?? stats!.toString('errors-warnings'))),
    );
    expect(report).toMatch(/^webpack .*compiled successfully$/);
  },
};

/** The others take seconds each. */
const bundlers = inject('isThorough') ? Object.keys(BUNDLERS) : ['esbuild', 'vite'];

describe.each(bundlers)('%s', (name) => {
  test.each(['esm', 'cjs'] as const)(
    'makes a program for Node as %s, which needs no package but sharp',
    async (format) => {
      const root = app();
      await BUNDLERS[name]({ root, isNode: true, format });
      rmSync(join(root, 'node_modules/iskra'));
      writeFileSync(
        join(root, 'out/package.json'),
        JSON.stringify({ type: format === 'esm' ? 'module' : 'commonjs' }),
      );
      const { stdout, stderr } = node(['out/main.js'], root);
      expect(stderr).toBe('');
      expect(JSON.parse(stdout)).toEqual(RESULT);
    },
  );
});

describe('for a page', () => {
  const openPage = useChromium();

  describe.each(bundlers)('%s', (name) => {
    test.each(['esm', 'iife'] as const)('makes a script as %s', async (format) => {
      const root = app();
      await BUNDLERS[name]({ root, isNode: false, format });
      const type = format === 'esm' ? 'module' : 'text/javascript';
      writeFileSync(
        join(root, 'index.html'),
        `<meta charset="utf-8"><script type="${type}" src="out/main.js"></script>`,
      );
      const page = await openPage();
      await page.route('**', (route) =>
        route.fulfill({ path: join(root, decodeURIComponent(new URL(route.request().url()).pathname)) }),
      );
      const printed = new Promise<string>((resolve, reject) => {
        page.on('console', (message) => message.type() === 'log' && resolve(message.text()));
        page.on('pageerror', reject);
      });
      const [text] = await Promise.all([printed, page.goto('https://site.test/index.html')]);
      expect(JSON.parse(text)).toEqual(RESULT);
    });
  });
});
