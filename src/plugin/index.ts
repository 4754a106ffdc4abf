// The entry `iskra/plugin`. It runs in a bundler, so in Node alone.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createUnplugin } from 'unplugin';
import { messageOf } from '../loading/files.js';
import { precompileFile } from '../loading/precompile-file.js';
import { EffectError, formatIssue } from '../messages/errors.js';
import { bundlerFor } from './bundlers.js';
import { effectModule } from './effect-module.js';
import { fileOf } from './query.js';

export interface PluginOptions {
  /** The folder outside which an effect reads no file. Default: the project that holds it. */
  root?: string | URL;
  /** Lets the build fetch the URLs that an effect names. */
  allowNetwork?: boolean;
  /** Textures that the program gives to `load`, each with the path of a sample, or `true` for a square. */
  given?: Readonly<Record<string, string | true>>;
}

const plugins = createUnplugin<PluginOptions | undefined, false>((options = {}, meta) => {
  const { hooks, ids, onRead, assetOf } = bundlerFor(meta.framework);
  return {
    name: 'iskra',
    enforce: 'pre',
    ...hooks,
    load: {
      filter: { id: ids },
      async handler(id) {
        const file = fileOf(id);
        const used = new Set([resolve(file)]);
        const use = (place: URL): unknown => place.protocol === 'file:' && used.add(fileURLToPath(place));
        const watch = (): void => {
          for (const path of used) this.addWatchFile(path);
          onRead?.(id, used);
        };
        try {
          const result = await precompileFile(file, { ...options, onRead: use, onTexture: use }).finally(
            watch,
          );
          for (const warning of result.warnings) this.warn(formatIssue(warning));
          return await effectModule(result, (texture) => assetOf(texture, file, this));
        } catch (error) {
          const { line, column = 1 } = error instanceof EffectError ? error.issues[0] : {};
          const message = error instanceof EffectError ? error.message : `${file}: ${messageOf(error)}`;
          // A bundler counts columns from 0.
          this.error({ message, id: file, loc: line ? { file, line, column: column - 1 } : undefined });
          // webpack and esbuild go on after an error, and want a module.
          return `export default undefined; throw new Error(${JSON.stringify(message)});`;
        }
      },
    },
  };
});

// unplugin's own types would need every bundler's installed.
type Factory<Plugin> = (options?: PluginOptions) => Plugin;

export const vite: Factory<{ name: string }> = plugins.vite;
export const rollup: Factory<{ name: string }> = plugins.rollup;
export const webpack: Factory<{ apply(compiler: unknown): void }> = plugins.webpack;
export const esbuild: Factory<{ name: string; setup(build: unknown): void | Promise<void> }> =
  plugins.esbuild;

/** Makes `import fire from './fire.json?iskra'` give the compiled effect: `plugins: [iskra.vite()]`. */
export default { vite, rollup, webpack, esbuild };
