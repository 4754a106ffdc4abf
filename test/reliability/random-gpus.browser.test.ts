import { cpu, createWorld } from 'iskra';
import { webgl2 } from 'iskra/webgl2';
import { webgpu } from 'iskra/webgpu';
import { afterAll, beforeAll, it } from 'vitest';
import { range, TOLERANCE } from '../conformance/numbers.js';
import { forbidDeviceErrors, forbidGlErrors } from '../gpu/errors.js';
import { device, gl } from '../gpu/studio.js';
import { gpuEffects, seed } from './effort.js';
import { Agreement } from './random/agreement.js';
import type { File } from './random/effects.js';
import { gpuCaseOf } from './random/gpu-cases.js';
import { readingsAfter } from './random/perform.js';

const agreement = new Agreement(TOLERANCE);
const backends = { webgpu: webgpu(device), webgl2: webgl2(gl) };

// With no effect loaded, a back end frees the shaders that all effects share, and would build them for each.
const keepers = Object.values(backends).map((backend) => createWorld(backend));
beforeAll(() => Promise.all(keepers.map((world) => world.load({ version: 1, emitters: [] }))), 0);
afterAll(() => keepers.forEach((world) => world.dispose()));
forbidGlErrors(gl);
forbidDeviceErrors(device);

// scripts/fuzz.js reads the seed from the name.
it.each(range(gpuEffects, seed))(
  'has both GPUs agree with the CPU on the effect of seed %d',
  async (seed) => {
    const { file, scripts, yDown, expected } = await gpuCaseOf(seed);
    const [onWebgpu, onWebgl2] = await Promise.all(
      Object.values(backends).map((backend) => readingsAfter(backend, file, yDown, scripts)),
    );
    for (const [i, script] of scripts.entries()) {
      const reference = async (twin: File) =>
        twin === file ? expected[i] : (await readingsAfter(cpu(), twin, yDown, [script]))[0];
      await agreement.check(file, reference, { webgl2: onWebgl2[i], webgpu: onWebgpu[i] }, { yDown, script });
    }
  },
);

it.runIf(gpuEffects >= 20)('has compared many particles, and excused few as chaotic', () =>
  agreement.expectAtLeast(20 * gpuEffects),
);
