import { cpu, createWorld } from 'iskra';
import * as presets from 'iskra/presets';
import { serve } from '../harness/serve.js';

export type PresetName = keyof typeof presets;

const methods = {
  presetNames: () => Object.keys(presets) as PresetName[],

  /** A new world and a new object each time, so that nothing is found already loaded. */
  async millisecondsToLoad(name: PresetName): Promise<number> {
    const preset = structuredClone(presets[name]);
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
