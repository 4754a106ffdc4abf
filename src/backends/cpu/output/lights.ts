import { COLUMN_BYTES, PAGE_LANES } from '../../../codegen/memory-layout.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { LIGHT } from '../../../plan/light-outputs.js';
import { isConstant, type Program } from '../../../plan/program.js';
import type { InstanceStorage } from '../../../runtime/backend.js';
import { SOURCE, type Sources } from '../../../runtime/lights/sources.js';
import type { CpuInstanceStorage } from '../instance-storage.js';
import { runOnce } from '../kernels/jobs.js';
import type { Kernel } from '../kernels/machine.js';
import type { Heap } from '../memory/heap.js';
import type { Pool } from '../pool.js';
import { Columns } from './columns.js';

/** Room for the lights of one page, and where each of their words lies in it. A constant has the place -1. */
interface Scratch {
  readonly address: number;
  readonly places: Int32Array;
  readonly constants: Float64Array;
}

const scratches = new WeakMap<Pool, Scratch>();

function addScratch(pool: Pool, heap: Heap): Scratch {
  const { outputs } = pool.layout.plan.light as Program;
  const columns = new Columns(outputs);
  const address = heap.require(columns.stores.length * COLUMN_BYTES);
  const values = Array.from({ length: LIGHT.longestRange }, (_, word) => outputs[word].value);
  const scratch = {
    address,
    places: Int32Array.from(values, (value) =>
      isConstant(value) ? -1 : (address + columns.indexOf(value) * COLUMN_BYTES) / 4,
    ),
    constants: Float64Array.from(values, (value) => (isConstant(value) ? value : 0)),
  };
  scratches.set(pool, scratch);
  return scratch;
}

/** Adds the lights of one emitter of the instance with this `serial`. On a GPU, such an emitter is in the storage's `cpu`. */
export function collectLights(
  storage: InstanceStorage & { readonly cpu?: InstanceStorage },
  emitter: number,
  serial: number,
  lights: Sources,
): void {
  const { chains, simulation, instance } = (storage.cpu ?? storage) as CpuInstanceStorage;
  const chain = chains[emitter];
  if (chain.count === 0) return;
  const { heap } = simulation;
  const pool = simulation.pools[emitter];
  const { address, places, constants } = scratches.get(pool) ?? addScratch(pool, heap);
  pool.flush();
  const { floats } = heap;
  for (
    let page = chain.first, left = chain.count;
    left > 0;
    page = pool.pages.next(page), left -= PAGE_LANES
  ) {
    const lanes = Math.min(left, PAGE_LANES);
    const shining = runOnce(
      pool.kernels.light as Kernel,
      heap,
      chain.uniforms,
      page,
      lanes,
      address,
      COLUMN_BYTES,
    );
    for (let lane = 0; lane < shining; lane++) {
      const at = lights.push();
      const { words } = lights;
      for (let word = 0; word < places.length; word++)
        words[at + word] = places[word] < 0 ? constants[word] : floats[places[word] + lane];
      let channels = 0;
      for (let i = 0; i < 3; i++) {
        words[at + SOURCE.position + i] += instance.uniforms[UNIFORMS.anchor + i];
        channels += words[at + SOURCE.color + i];
      }
      words[at + SOURCE.flux] = channels * words[at + SOURCE.intensity];
      words[at + SOURCE.instance] = serial;
      // A black one needs no slot.
      if (!(channels > 0)) lights.end = at;
    }
  }
}
