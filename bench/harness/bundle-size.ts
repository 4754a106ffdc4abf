import { basename, dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Metafile } from 'esbuild';
import { packageFolder } from './paths.js';

export const SIZE_LIMIT = 35_000;

const PROGRAM = `
  export { createWorld } from 'iskra';
  export { webgl2 } from 'iskra/webgl2';
  export { teardropFire } from 'iskra/presets';
`;
/** What the first `load` of that preset imports. */
const FOR_LOADING = ['dist/loading/load.js', 'dist/backends/gpu/simulation.js', 'dist/images/builtin.js'];

export interface BundleSize {
  /** Bytes gzipped, a chunk at a time as a server sends them: the entry with its static imports. */
  upFront: number;
  /** With all that playing the preset fetches. */
  toPlay: number;
  whole: number;
  /** The minified bytes of `toPlay` by package, or by folder of our own, largest first. */
  parts: [part: string, bytes: number][];
}

/** Bundles a small program against the built package, as a user's bundler would. */
export async function measureBundle(): Promise<BundleSize> {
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
    logLevel: 'silent',
  });
  const { outputs } = metafile;
  const gzipped = new Map(
    outputFiles.map(({ path, contents }) => [
      `bundle/${basename(path)}`,
      gzipSync(contents, { level: 9 }).length,
    ]),
  );
  const sizeOf = (chunks: string[]): number =>
    chunks.reduce((sum, chunk) => sum + (gzipped.get(chunk) as number), 0);
  const chunkOf = (file: string): string => {
    const chunk = Object.keys(outputs).find((name) => outputs[name].entryPoint === file);
    if (!chunk) throw new Error(`${file} is no longer imported on demand`);
    return chunk;
  };
  const toPlay = withStaticImports(['bundle/program.js', ...FOR_LOADING.map(chunkOf)], metafile);
  return {
    upFront: sizeOf(withStaticImports(['bundle/program.js'], metafile)),
    toPlay: sizeOf(toPlay),
    whole: sizeOf(Object.keys(outputs)),
    parts: partsOf(toPlay.map((chunk) => outputs[chunk])),
  };
}

function withStaticImports(entries: string[], { outputs }: Metafile): string[] {
  const chunks = new Set(entries);
  for (const chunk of chunks) {
    for (const { kind, path } of outputs[chunk].imports) if (kind === 'import-statement') chunks.add(path);
  }
  return [...chunks];
}

function partsOf(chunks: Metafile['outputs'][string][]): BundleSize['parts'] {
  const parts = new Map<string, number>();
  for (const [path, { bytesInOutput }] of chunks.flatMap(({ inputs }) => Object.entries(inputs))) {
    const part =
      /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? dirname(path).replace(/^dist/, 'src');
    parts.set(part, (parts.get(part) ?? 0) + bytesInOutput);
  }
  return [...parts].sort(([, a], [, b]) => b - a);
}
