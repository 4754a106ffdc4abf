import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { benchFolder, builtProbesFolder, packageFolder } from './paths.js';

/** Points `iskra` at the built files that the package exports, in the bundle or outside it. */
export const builtIskra = ({
  external,
  folder = packageFolder,
}: {
  external: boolean;
  folder?: string;
}): Plugin => ({
  name: 'built-iskra',
  setup({ onResolve }) {
    const { resolve } = createRequire(join(folder, 'package.json'));
    onResolve({ filter: /^iskra(\/|$)/ }, ({ path }) => {
      try {
        return external
          ? { path: pathToFileURL(resolve(path)).href, external }
          : { path: resolve(path), sideEffects: false };
      } catch {
        return { errors: [{ text: `${path} is not built: run "npm run build"` }] };
      }
    });
  },
});

/** Probes run in plain Node, because a TypeScript loader would slow every import that they time. */
export async function buildProbes(): Promise<void> {
  await rm(builtProbesFolder, { recursive: true, force: true });
  await build({
    absWorkingDir: benchFolder,
    entryPoints: ['probes/*.ts'],
    outdir: builtProbesFolder,
    bundle: true,
    // A process then loads its own contender and no other.
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    plugins: [builtIskra({ external: true })],
    logLevel: 'silent',
  });
}
