import { cpu, createWorld } from 'iskra';
import * as presets from 'iskra/presets';
import { serve } from '../harness/serve.js';

export type PresetName = keyof typeof presets;

const methods = {
  presetNames: () => Object.keys(presets) as PresetName[],

  /** By its programs, which a compiled load still has to print. A large table would flatter it. */
  async largestCompiled(): Promise<{ name: PresetName; compiled: object }> {
    const sizeOf = ({ plan }: { plan: object }): number => JSON.stringify({ ...plan, data: [] }).length;
    const [[name, compiled]] = Object.entries(await import('iskra/presets/compiled')).sort(
      ([, a], [, b]) => sizeOf(b) - sizeOf(a),
    );
    return { name: name as PresetName, compiled };
  },

  /** By its path, since a load would also warm the code that compiled effects share. */
  async importCompiler(): Promise<void> {
    await import(new URL('../../dist/loading/compile-source.js', import.meta.url).href);
  },

  /** A new world and a new object each time, so that nothing is found already loaded. */
  async millisecondsToLoad(effect: PresetName | object): Promise<number> {
    const preset = structuredClone(typeof effect === 'string' ? presets[effect] : effect);
    const start = performance.now();
    const world = createWorld(cpu());
    await world.load(preset);
    const elapsed = performance.now() - start;
    world.dispose();
    return elapsed;
  },
};

export type LoadProbe = typeof methods;
serve(methods);
