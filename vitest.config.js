import { readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { CHROMIUM_FLAGS, chromiumPath } from './scripts/chromium.js';
import { nativeSource } from './scripts/native-source.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const { dependencies } = JSON.parse(readFileSync(path('package.json'), 'utf8'));

const NODE_ONLY = ['atomically', 'commander', 'env-paths', 'open', 'sharp', 'tinypool', 'unplugin'];

const BROWSER_TESTS = 'test/**/*.browser.test.ts';
/**
 * These load the engine once for each worker, not for each file. So they put back any global that they change,
 * and their helpers declare no hook as they are imported.
 */
const SHARING_TESTS =
  'test/{adapter,bake,cells,cli,codegen,compiler,conformance,docs,images,importers,meshes,plan,presets,promises,raster,reliability,runtime,terminal}/*.test.ts';
/** These mock a module of src/, or load one again. */
const MOCKING_TESTS = 'test/{raster/interpreter,package/failed-fetch}.test.ts';
/** A run that watches has to see the source change. */
const isNative = process.argv.includes('run');
const isThorough = process.env.npm_lifecycle_event === 'test:thorough';
/** Slow files, which `npm test` leaves to `npm run test:thorough`. Each still runs when it is named. */
const SLOW_TESTS = [
  'test/**/*.slow{,.browser}.test.ts',
  'test/adapter/engines.test.ts',
  'test/bake/{command,framing,loop}.test.ts',
  'test/cli/{compile,play,simulate,usage}.test.ts',
  'test/compiler/limits.test.ts',
  'test/docs/{adding-a-force,adding-to-drawing,pages}.test.ts',
  'test/editor/{drafts,export,files,forms,image-formats,preview,saving,shell,textures,warnings,whole-job}.test.ts',
  'test/examples/{hosts,scenes,self-test}.test.ts',
  'test/gpu/{conformance-webgpu,draw-types,host,load,storage,strips,textures,weak-devices,work}.browser.test.ts',
  'test/gpu/load.test.ts',
  'test/images/chromium.test.ts',
  'test/importers/{cli,corpus,pixi-corpus}.test.ts',
  'test/package/{build,install-script,installed}.test.ts',
  'test/pixi/webgpu.browser.test.ts',
  'test/plan/same-bits.test.ts',
  'test/reliability/{bit-for-bit,callbacks,limits-capped,random-effects,readers-fuzz}.test.ts',
  'test/reliability/{culling,damaged-plans,limits-whole,random-plans}.test.ts',
  'test/reliability/{gpus,random-gpus}.browser.test.ts',
  'test/runtime/{many-locals,many-effects.browser}.test.ts',
  'test/systems/{bundles,windows}.test.ts',
  'test/three/{bloom,colour,host,meshes,order,output,pictures,shadows}.browser.test.ts',
  'test/web/{examples,script-tag}.test.ts',
  'test/web/pictures.browser.test.ts',
];
const namesFiles = process.argv.some((argument) => argument.startsWith('test/'));
/** CI runs this file later, once what it needs is installed. */
const postponed = process.env.ISKRA_LEAVE_OUT ?? [];
const leftOut = (isThorough || namesFiles ? [] : SLOW_TESTS).concat(postponed);
const fuzz = {
  times: Number(process.env.ISKRA_FUZZ_TIMES ?? 1),
  seed: Number(process.env.ISKRA_FUZZ_SEED ?? 1),
  effects: Number(process.env.ISKRA_FUZZ_EFFECTS ?? 20),
};
export const provide = { fuzz, isThorough };
const testTimeout = 60_000 * fuzz.times;

// Tests import the public names and run the source. Presets exist only as a build product.
const aliases = (suffix) => [
  { find: /^iskra$/, replacement: path('src/entries/index.ts') },
  { find: /^iskra\/presets$/, replacement: path('dist/entries/presets.js') },
  { find: /^iskra\/presets\/compiled$/, replacement: path('dist/entries/presets-compiled.js') },
  { find: /^iskra\/tools$/, replacement: path('src/tools/index.ts') },
  { find: /^iskra\/plugin$/, replacement: path('src/plugin/index.ts') },
  { find: /^iskra\/adapter$/, replacement: path('src/hosts/adapter/index.ts') },
  { find: /^iskra\/web$/, replacement: path('src/hosts/web/index.ts') },
  { find: /^iskra\/pixi$/, replacement: path('src/hosts/pixi/index.ts') },
  { find: /^iskra\/three$/, replacement: path('src/hosts/three/index.ts') },
  { find: /^iskra\/(react|fiber)$/, replacement: path('src/hosts/$1/index.ts') },
  { find: /^iskra\/(\w+)$/, replacement: path('src/entries/$1.ts') },
  { find: '#platform', replacement: path(`src/loading/platform${suffix}`) },
  { find: '#image-decoder', replacement: path(`src/images/decoder${suffix}`) },
];

export const globalSetup = path('test/cli/bundle.ts');

export const nodeProject = (name, include, { exclude = [], isNative = false, ...options } = {}) => ({
  resolve: { alias: aliases('.node.ts') },
  plugins: isNative ? [nativeSource()] : [],
  test: {
    name,
    include: [include],
    exclude: [BROWSER_TESTS, ...leftOut, ...exclude],
    testTimeout,
    ...options,
  },
});

// A cache of its own lets one run go on while another starts.
const cacheDir = join(tmpdir(), `iskra-vite-${process.pid}`);
process.once('exit', () => rmSync(cacheDir, { recursive: true, force: true }));

const launchOptions = {
  args: CHROMIUM_FLAGS,
  timeout: 3 * testTimeout,
  // A getter, so that tests in Node alone need no Chromium.
  get executablePath() {
    return chromiumPath();
  },
};

export const browserProject = {
  cacheDir,
  resolve: { alias: aliases('.ts') },
  // Vite reloads the page when it meets a package late, as it would those that `load` imports on demand.
  optimizeDeps: {
    include: [
      ...Object.keys(dependencies).filter((name) => !NODE_ONLY.includes(name)),
      '@exodus/bytes/encoding-browser.js',
      'fast-check',
      'fast-png',
      'three',
      'three/webgpu',
      'three/tsl',
      ...['EffectComposer', 'OutputPass', 'RenderPass', 'UnrealBloomPass'].map(
        (name) => `three/addons/postprocessing/${name}.js`,
      ),
      'three/addons/math/ColorSpaces.js',
      'three/addons/tsl/display/BloomNode.js',
      'pixi.js',
      'react',
      'react-dom',
      'react-dom/client',
      'react-dom/server',
      '@react-three/fiber',
    ],
  },
  test: {
    name: 'browser',
    include: [BROWSER_TESTS],
    exclude: leftOut,
    testTimeout,
    hookTimeout: testTimeout / 2,
    browser: {
      connectTimeout: testTimeout,
      enabled: true,
      headless: true,
      // All pages share one GPU process, so more of them would only queue.
      fileParallelism: false,
      screenshotFailures: false,
      provider: playwright({ launchOptions }),
      instances: [{ browser: 'chromium' }],
    },
  },
};

export default defineConfig({
  test: {
    // By default a core is left to the browser, and would idle once that has finished.
    maxWorkers: availableParallelism(),
    provide,
    globalSetup,
    projects: [
      nodeProject('node', 'test/**/*.test.ts', { exclude: [SHARING_TESTS, MOCKING_TESTS], isNative }),
      nodeProject('node-shared', SHARING_TESTS, { exclude: [MOCKING_TESTS], isNative, isolate: false }),
      nodeProject('node-mocking', MOCKING_TESTS),
      browserProject,
    ],
  },
});
