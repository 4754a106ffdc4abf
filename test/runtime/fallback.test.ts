import { fileURLToPath } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { build } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { busyEffect } from '../conformance/busy-effect.js';
import { wasm } from './support.js';

const entry = (name: string) => fileURLToPath(new URL(`../../src/entries/${name}.ts`, import.meta.url));

let library: string;

beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: [entry('index')],
    bundle: true,
    write: false,
    globalName: 'iskra',
    plugins: [
      {
        name: 'browser source',
        setup({ onResolve }) {
          onResolve({ filter: /^#platform$/ }, () => ({ path: entry('../loading/platform') }));
          onResolve({ filter: /^#image-decoder$/ }, () => ({ path: entry('../images/decoder') }));
        },
      },
    ],
  });
  library = outputFiles[0].text;
});

/** Plays in a realm where V8 itself refuses `eval`, and WASM if told to, as under a Content-Security-Policy. */
async function playInRealm(allowWasm: boolean, prelude: string) {
  const realm = createContext(
    { TextDecoder, TextEncoder, URL, structuredClone },
    { codeGeneration: { strings: false, wasm: allowWasm } },
  );
  const program = `(async () => {
    const world = iskra.createWorld(iskra.cpu());
    const effect = await world.load(${JSON.stringify(busyEffect)});
    const fx = world.spawn(effect);
    world.update(0.7);
    return JSON.stringify([effect.emitters.map((emitter) => emitter.backend), await fx.read()]);
  })()`;
  return runInContext([prelude, library, program].join(';\n'), realm);
}

it.each([
  ['allowed', 'wasm', true, ''],
  ['forbidden', 'interpreter', false, ''],
  ['absent', 'interpreter', true, 'delete globalThis.WebAssembly'],
])(
  'where WebAssembly is %s, plays the same through %s and says so',
  async (_, backend, allowWasm, prelude) => {
    const { world, fx } = await wasm.play(busyEffect);
    world.update(0.7);
    expect(await playInRealm(allowWasm, prelude)).toBe(JSON.stringify([[backend, backend], await fx.read()]));
  },
);
