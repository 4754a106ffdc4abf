// Every code block of the manual is run here, in commands.test.ts or in pages.test.ts, or is listed below.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cpu, createWorld } from 'iskra';
import { decodeImage } from 'iskra/raster';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { node } from '../cli/run.js';
import { IN_A_PAGE } from './in-a-page.js';
import { blocks, blocksIn, codeOf } from './manual.js';
import { project } from './project.js';

/** Blocks that another test reads from their page, and runs or checks. */
const RUN_BY: Record<string, string> = {
  'docs/adding-a-force.md#adding-a-force ts': 'test/docs/adding-a-force.test.ts',
  'docs/adding-a-force.md#adding-a-force ts 2': 'test/docs/adding-a-force.test.ts',
  'docs/adding-to-drawing.md#a-material-module ts': 'test/docs/adding-to-drawing.test.ts',
  'docs/adding-to-drawing.md#a-material-module ts 2': 'test/docs/adding-to-drawing.test.ts',
  'docs/adding-to-drawing.md#a-draw-type ts': 'test/docs/adding-to-drawing.test.ts',
  'docs/adding-to-drawing.md#a-draw-type ts 2': 'test/docs/adding-to-drawing.test.ts',
  'docs/compiling.md#with-a-bundler ts': 'test/package/installed.test.ts',
  'docs/editor.md#hosting-it-as-a-static-site text': 'test/docs/policy.test.ts',
  'docs/other-engines.md#phaser js': 'test/adapter/engines.test.ts',
  'docs/other-engines.md#babylonjs js': 'test/adapter/engines.test.ts',
  'docs/pixi.md#pixijs js': 'test/pixi/lifetime.ts',
  'docs/react.md#on-a-page jsx': 'test/package/react.slow.test.ts',
  'docs/react.md#in-react-three-fiber jsx': 'test/package/react.slow.test.ts',
  'docs/sheets.md#phaser js': 'test/bake/engines.slow.test.ts',
  'docs/three.md#threejs js': 'test/three/host.browser.test.ts',
};

const NOT_RUN: Record<string, string> = {
  'docs/architecture.md#architecture text': 'A diagram.',
  'docs/architecture.md#one-effect-from-the-file-to-the-pixel text': 'Formulas.',
  'docs/architecture.md#one-effect-from-the-file-to-the-pixel glsl': 'An excerpt with its variables renamed.',
};

interface Program {
  /** Declares what the snippet takes as given. */
  before?: string;
  after?: string;
  check?(folder: string, stdout: string): unknown;
}

const drawsFireIn = (file: string) => async (folder: string) => {
  const { data } = await decodeImage(readFileSync(join(folder, file)));
  const sum = (channel: number) => data.reduce((total, byte, i) => total + (i % 4 === channel ? byte : 0), 0);
  expect(sum(0)).toBeGreaterThan(50_000);
  expect(sum(0)).toBeGreaterThan(sum(2));
};

/** JavaScript that is in no list must run in Node as it stands. */
const IN_NODE: Record<string, Program> = {
  'README.md#in-a-program js': { check: drawsFireIn('fire.png') },
  'docs/library.md#the-library js': { check: (_, stdout) => expect(stdout).toBe('50 2.5\n') },
  'docs/control.md#arriving-at-a-target js': { check: (_, stdout) => expect(stdout).toBe('12\n') },
  'docs/control.md#choreography js': { check: (_, stdout) => expect(stdout).toBe('30\n') },
  'docs/control.md#firing-again js': { check: (_, stdout) => expect(stdout).toBe('20\n') },
  'docs/compiling.md#presets js': { check: (_, stdout) => expect(Number(stdout)).toBeGreaterThan(0) },
  'docs/pictures.md#cell-effects js': { check: drawsFireIn('flame.png') },
  'docs/scene.md#fog-and-lights-as-data js': {
    after: `console.log(picture.data[4 * (64 * 32 + 38)] - picture.data[4 * (64 * 32 + 25)]);`,
    // The side towards the lamp is the brighter.
    check: (_, stdout) => expect(Number(stdout)).toBeGreaterThan(10),
  },
  'docs/baking.md#in-a-program js': {
    after: `process.stdout.write(bytes.subarray(0, 6));`,
    check: (_, stdout) => expect(stdout).toBe('GIF89a'),
  },
  'docs/sheets.md#in-a-program js': {
    check: (folder) =>
      expect(JSON.parse(readFileSync(join(folder, 'sparks.json'), 'utf8')).animations.sparks).toHaveLength(
        15,
      ),
  },
  'docs/safety.md#baking-visitors-effects js': {
    after: `const fs = await import('node:fs');
      fs.writeFileSync('package.json', '{}');
      for (const texture of ['soft', '../comet.plist']) {
        const folder = fs.mkdtempSync('visitor-');
        const emitters = [{ spawn: { rate: 5 }, draw: { texture } }];
        fs.writeFileSync(folder + '/effect.json', JSON.stringify({ version: 1, emitters }));
        console.log(await bakeUpload(folder).then((gif) => String.fromCharCode(...gif.slice(0, 6)), String));
      }`,
    check: (_, stdout) => expect(stdout).toMatch(/^GIF89a\n.*outside the root/),
  },
  'docs/import.md#a-project-from-code js': {
    before: `const scene = '[gd_scene format=3]\\n[node name="Fire" type="CPUParticles2D"]\\n';
      const files = new Map([['scenes/camp.tscn', new TextEncoder().encode(scene)]]);`,
    after: `if (first !== 'Fire' || effect.emitters.length !== 1) throw new Error(first);`,
  },
  'docs/import.md#from-code js': {
    before: `const bytes = (await import('node:fs')).readFileSync('comet.plist'), files = new Map();`,
    after: `world.update(0.51); console.log(world.count);`,
    // 50 births a second, the first after one gap.
    check: (_, stdout) => expect(Number(stdout)).toBe(25),
  },
  'docs/terminal.md#terminals js': {
    after: `setInterval(() => {
      if (world.time > 0.2) process.exit(/^# +[^ #]/m.test(screen.cells.toText()) ? 0 : 1);
    }, 20);`,
    check: (_, stdout) => expect(stdout).toContain('############'),
  },
};

/** The effects that a JSON fragment is to be part of. */
const AROUND: Record<string, (fragment: object) => object> = {
  'docs/cells.md#one-off-births json': (keys) => {
    const effect = parse(codeOf('docs/cells.md#flames-of-characters json'));
    return { ...effect, emitters: [{ ...effect.emitters[0], ...keys }] };
  },
};

/** The tutorial's blocks are the parts of one project, and the recipes' code takes a world as given. */
const HAS_OWN_TEST = /^docs\/(tutorial\.md#|recipes\.md#\S+ js$)/;

const isElsewhere = (id: string) => id in RUN_BY || id in NOT_RUN || id in IN_A_PAGE || HAS_OWN_TEST.test(id);

test('every block has a test or a reason, and every listed block is in the manual', () => {
  const unclaimed = blocks.filter(
    ({ id, language }) => !/^(js|jsonc?|sh)$/.test(language) && !isElsewhere(id),
  );
  expect(unclaimed.map(({ id }) => id)).toEqual([]);
  const listed = [RUN_BY, NOT_RUN, IN_A_PAGE, IN_NODE, AROUND].flatMap(Object.keys);
  expect(listed.filter((name) => !blocks.some(({ id }) => id === name))).toEqual([]);
  for (const [id, file] of Object.entries(RUN_BY))
    expect(readFileSync(file, 'utf8')).toContain(id.split('#')[0]);
});

test.each(['README.md#iskra js', 'README.md#in-a-program js'])('%s has ten lines at most', (id) => {
  expect(codeOf(id).trimEnd().split('\n').length).toBeLessThanOrEqual(10);
});

test.each(blocksIn('js').filter(({ id }) => !isElsewhere(id)))('$id runs in Node', async ({ id, code }) => {
  const { before = '', after = '', check } = IN_NODE[id] ?? {};
  const folder = project({ 'snippet.mjs': [before, code, after].join('\n') });
  const { status, stdout, stderr } = node(['snippet.mjs'], folder);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  await check?.(folder, stdout);
});

test.each(blocksIn('json', 'jsonc').filter(({ id }) => !isElsewhere(id)))(
  '$id loads and makes particles',
  async ({ id, code }) => {
    const folder = project({
      'effect.json': id in AROUND ? JSON.stringify(AROUND[id](JSON.parse(code))) : code,
    });
    const world = createWorld(cpu());
    const fx = world.spawn(await world.load(join(folder, 'effect.json')));
    world.update(1.5);
    for (const { name, born } of (await fx.read()).emitters) expect(born, name).toBeGreaterThan(0);
    world.dispose();
  },
);
