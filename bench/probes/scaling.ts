import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cpu, createWorld, EffectError } from 'iskra';
import { importEffect } from 'iskra/import';
import { serve } from '../harness/serve.js';
import { GROWTHS } from '../scaling/growths.js';
import { FLOODS, LIMITS } from '../scaling/limits.js';

/** From a file on disk to the first sprites, or to the refusal. */
async function millisecondsToOpen(text: string, isRefused: boolean, isForeign = false): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'iskra-'));
  const [path, bytes] = [join(folder, 'effect.json'), Buffer.from(text)];
  writeFileSync(path, bytes);
  const world = createWorld(cpu());
  globalThis.gc?.();
  const start = performance.now();
  try {
    if (isForeign) await importEffect(bytes);
    else {
      world.spawn(await world.load(path));
      world.update(0.1);
      world.sprites();
    }
    if (isRefused) throw new Error('a file that should be refused has opened');
    return performance.now() - start;
  } catch (error) {
    if (!isRefused || !(error instanceof EffectError)) throw error;
    return performance.now() - start;
  } finally {
    world.dispose();
    rmSync(folder, { recursive: true });
  }
}

const methods = {
  grown: (name: string, times: number) =>
    millisecondsToOpen(JSON.stringify(GROWTHS[name].effect(times * GROWTHS[name].usual)), false),

  flooded(name: string, bytes: number) {
    const { file, refusal, isForeign } = FLOODS[name];
    return millisecondsToOpen(file(bytes), refusal !== undefined, isForeign);
  },

  overLimit: (name: string) => millisecondsToOpen(LIMITS[name].file(LIMITS[name].most + 1), true),
};

export type ScalingProbe = typeof methods;
serve(methods);
