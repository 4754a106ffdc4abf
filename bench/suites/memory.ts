import type { Workload } from '../contenders/contender.js';
import type { ContenderName } from '../contenders/index.js';
import { startProbe } from '../harness/probe.js';
import { atMost, figure, under, type Figure, type Suite } from '../harness/suite.js';
import type { MemoryProbe } from '../probes/memory.js';

const alive = 100_000;

const entries: [label: string, contender: ContenderName, workload: Workload, hasTargets?: true][] = [
  ['Iskra WASM', 'Iskra WASM', { alive }, true],
  ['Iskra WASM, turbulent', 'Iskra WASM', { alive, turbulent: true }],
  ['Iskra WASM, 1,000 instances', 'Iskra WASM', { alive, instances: 1000 }],
  // The first `load` imports the compiler, whose code counts too. Here that is spread ten times as thin.
  ['Iskra WASM, 1,000,000 alive', 'Iskra WASM', { alive: 10 * alive }],
  ['Iskra interpreter', 'Iskra interpreter', { alive }],
  ['Babylon', 'Babylon', { alive }],
  ['three.quarks', 'three.quarks', { alive }],
  ['Typed-array loop', 'Typed-array loop', { alive }],
];

export const memory: Suite = {
  description: 'heap, array buffers and WASM memory of the fountain, with 100,000 alive',

  // Bytes do not depend on what else the machine is doing, so each is measured once.
  async run() {
    const held: Figure[] = [];
    const garbage: Figure[] = [];
    for (const [label, contender, workload, hasTargets] of entries) {
      const probe = startProbe<MemoryProbe>('memory', label);
      const { bytesPerParticle, garbagePerFrame } = await probe.call('measure', contender, workload);
      probe.stop();
      const [heldTargets, garbageTargets] = hasTargets ? [[atMost(96)], [under(1000)]] : [[], []];
      held.push(figure(`Held: ${label}`, [bytesPerParticle], 'bytes a particle', ...heldTargets));
      garbage.push(figure(`Garbage: ${label}`, [garbagePerFrame], 'bytes a frame', ...garbageTargets));
    }
    return [...held, ...garbage];
  },
};
