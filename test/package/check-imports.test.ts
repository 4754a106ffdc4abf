import { expect, test } from 'vitest';
import { node } from '../cli/run.js';
import { scratch } from '../cli/scratch.js';

const check = (files: Record<string, string>) => node(['scripts/check-imports.js', scratch(files)]);

test('imports down the layers pass, as does Node in the files meant for it', () => {
  const result = check({
    'backends/cpu/a.ts':
      "import '../../math/a.js'; import './b.js'; import 'valibot'; // import '../../cli/a.js'",
    'entries/a.ts': "await import('../images/a.js'); await import('#platform');",
    'entries/a.node.ts': "import 'node:fs';",
    'terminal/screen.ts': "import 'supports-color';",
    'cli/a.ts': "import 'node:fs'; import '../terminal/screen.js';",
  });
  expect(result).toMatchObject({ status: 0, stdout: 'Imports: 0 wrong in 5 files\n' });
});

test('each kind of wrong import fails, with its place', () => {
  const cases = [
    ['math/up.ts', "\nimport { a } from '../ir/a.js';", ':2: math/ may not import ir/'],
    ['raster/across.ts', "export * from '../backends/a.js';", ':1: raster/ may not import backends/'],
    ['runtime/lazy.ts', "const f = () => import('../images/a.js');", ':1: runtime/ may not import images/'],
    ['images/type.ts', "type A = import('../runtime/a.js').A;", ':1: images/ may not import runtime/'],
    ['effect/self.ts', "import 'iskra/raster';", ':1: effect/ may not import entries/'],
    ['ir/computed.ts', 'import(name);', ':1: an import must name its module'],
    ['terminal/fs.ts', "import 'node:fs';", ':1: node:fs needs Node'],
    ['entries/bare.ts', "await import('fs');", ':1: fs needs Node'],
    ['entries/through.ts', "import './a.node.js';", ':1: ./a.node.js needs Node'],
    ['misc/a.ts', '', ': not in a folder'],
  ];
  const { status, stderr } = check(Object.fromEntries(cases));
  expect(status).toBe(1);
  for (const [file, , message] of cases) expect(stderr.replaceAll('\\', '/')).toContain(file + message);
});
