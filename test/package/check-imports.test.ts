import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { node } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';

const DEPCRUISE = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
const FOLDERS = ['math', 'plan', 'compiler', 'codegen', 'runtime', 'render', 'backends', 'loading', 'cli'];

const ALLOWED = {
  ...Object.fromEntries(FOLDERS.map((folder) => [`src/${folder}/a.ts`, 'export type A = 1;'])),
  'src/render/batches.ts': '',
  'src/loading/platform.ts': '',
  'src/loading/b.node.ts': "import 'node:fs'; import 'sharp';",
  'src/runtime/b.ts': "import '../plan/a.js'; import '../render/batches.js'; // import '../compiler/a.js'",
  'src/backends/b.ts': "import '../codegen/a.js'; import '../math/a.js'; import 'valibot';",
  'src/entries/index.ts': "await import('../compiler/a.js'); await import('#platform');",
  'src/tools/index.ts': "export * from '../compiler/a.js';",
  'src/cli/b.ts': "import 'node:fs'; import '../loading/b.node.js';",
  'editor/a.ts': "import 'iskra'; import 'iskra/tools';",
};

const REFUSED = [
  ['layer-math', 'src/math/up.ts', "import '../plan/a.js';"],
  ['layer-plan', 'src/plan/type.ts', "export type B = import('../compiler/a.js').A;"],
  ['layer-codegen', 'src/codegen/across.ts', "export * from '../runtime/a.js';"],
  ['layer-runtime', 'src/runtime/type.ts', "import type { A } from '../compiler/a.js';"],
  ['layer-runtime', 'src/runtime/draws.ts', "import '../render/a.js';"],
  ['layer-backends', 'src/backends/lazy.ts', "export const f = () => import('../compiler/a.js');"],
  ['layer-backends', 'src/backends/alias.ts', "import '#platform';"],
  ['layer-render', 'src/render/self.ts', "import 'iskra';"],
  ['layer-cells', 'src/cells/up.ts', "import '../compiler/a.js';"],
  ['layer-terminal', 'src/terminal/up.ts', "import '../loading/a.js';"],
  ['unknown-layer', 'src/misc/a.ts', "import '../math/a.js';"],
  ['no-circle', 'src/plan/egg.ts', "import type { Hen } from './hen.js'; export type Egg = Hen[];"],
  ['node-module-in-browser', 'src/terminal/fs.ts', "import 'node:fs';"],
  ['node-module-in-browser', 'editor/bare.ts', "await import('fs');"],
  ['node-code-in-browser', 'src/loading/through.ts', "import './b.node.js';"],
  ['node-code-in-browser', 'src/images/package.ts', "import 'sharp';"],
  ['editor-entry', 'editor/deep.ts', "import '../src/compiler/a.js';"],
  ['unresolved', 'src/math/typo.ts', "import './absent.js';"],
];

test('the import check refuses each kind of wrong import, and nothing else', () => {
  const folder = scratch({
    ...ALLOWED,
    ...Object.fromEntries(REFUSED.map(([, file, text]) => [file, text])),
    'src/plan/hen.ts': "import type { Egg } from './egg.js'; export type Hen = { egg: Egg };",
  });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const config = resolve('.dependency-cruiser.js');
  const { status, stdout } = node([DEPCRUISE, '--config', config, 'src', 'editor'], folder);
  const found = [...stdout.matchAll(/error\S* \S*?([a-z-]+): \S*?((?:src|editor)\/[\w/.]+)/g)];
  expect(found.map(([, rule, file]) => `${rule} ${file}`).sort()).toEqual(
    REFUSED.map(([rule, file]) => `${rule} ${file}`).sort(),
  );
  expect(status).toBeGreaterThan(0);
});
