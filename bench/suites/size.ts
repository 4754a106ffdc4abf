import { basename, dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Metafile } from 'esbuild';
import { builtIskra } from '../harness/build-probes.js';
import { packageFolder } from '../harness/paths.js';
import { atMost, figure, type Suite } from '../harness/suite.js';

const PROGRAM = `
  export { createWorld } from 'iskra';
  export { webgl2 } from 'iskra/webgl2';
  export { teardropFire } from 'iskra/presets';
`;
const CONTRIBUTORS_LISTED = 12;

export const size: Suite = {
  description: 'a browser bundle of createWorld, webgl2 and the teardrop-fire preset, with its largest parts',

  async run() {
    const { metafile, outputFiles } = await build({
      absWorkingDir: packageFolder,
      stdin: { contents: PROGRAM, resolveDir: packageFolder },
      entryNames: 'program',
      outdir: 'bundle',
      write: false,
      metafile: true,
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      target: 'es2022',
      plugins: [builtIskra({ external: false })],
      logLevel: 'silent',
    });
    const upFront = withStaticImports('bundle/program.js', metafile);
    const gzipped = { upFront: 0, onDemand: 0 };
    for (const { path, contents } of outputFiles) {
      const when = upFront.has(`bundle/${basename(path)}`) ? 'upFront' : 'onDemand';
      gzipped[when] += gzipSync(contents, { level: 9 }).length;
    }
    const parts = contributors([...upFront].map((path) => metafile.outputs[path]));

    return [
      figure('With its static imports', [gzipped.upFront], 'bytes gzipped', atMost(35_000)),
      figure('Fetched only when an effect needs it', [gzipped.onDemand], 'bytes gzipped'),
      figure(
        'With its static imports, before gzip',
        [parts.reduce((sum, [, bytes]) => sum + bytes, 0)],
        'bytes',
      ),
      ...parts.slice(0, CONTRIBUTORS_LISTED).map(([part, bytes]) => figure(`  ${part}`, [bytes], 'bytes')),
    ];
  },
};

function withStaticImports(entry: string, { outputs }: Metafile): Set<string> {
  const chunks = new Set([entry]);
  for (const chunk of chunks) {
    for (const { kind, path } of outputs[chunk].imports) if (kind === 'import-statement') chunks.add(path);
  }
  return chunks;
}

/** Minified bytes by package, or by folder of our own, largest first. */
function contributors(chunks: Metafile['outputs'][string][]): [part: string, bytes: number][] {
  const parts = new Map<string, number>();
  for (const [path, { bytesInOutput }] of chunks.flatMap(({ inputs }) => Object.entries(inputs))) {
    const part =
      /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? dirname(path).replace(/^dist/, 'src');
    parts.set(part, (parts.get(part) ?? 0) + bytesInOutput);
  }
  return [...parts].sort(([, a], [, b]) => b - a);
}
