import { Tinypool } from 'tinypool';
import type { BakeJob } from '../../bake/job.js';
import type { Executor } from '../../bake/run.js';
import type { Pixels } from '../../render/batches.js';
import type { Setup } from './worker.js';

/** Results are written in order. With this many tasks queued, a worker need not wait for a slower one. */
const TASKS_A_WORKER = 3;

export interface Pool {
  /** Called once. */
  take(job: BakeJob, mostWorkers: number): Promise<Executor<unknown>>;
  /** Frames so far, also those of tasks that are under way. */
  drawn(): number;
  close(): Promise<void>;
}

/** Otherwise each worker would get a copy of its own. */
function inSharedMemory(texture: Pixels): Pixels {
  const data = new Uint8Array(new SharedArrayBuffer(texture.data.length));
  data.set(texture.data);
  const { table } = texture;
  if (!table) return { ...texture, data };
  const words = new Float32Array(new SharedArrayBuffer(table.words.byteLength));
  words.set(table.words);
  return { ...texture, data, table: { ...table, words } };
}

/** The workers start at once, and load the engine while the main thread reads the effect and makes the job. */
export function openPool(setup: Omit<Setup, 'drawn' | 'workersWithJob'>, wanted: number): Pool {
  const [drawn, workersWithJob] = [0, 1].map(() => new Int32Array(new SharedArrayBuffer(4)));
  const start = (workers: number) =>
    new Tinypool({
      filename: new URL('./worker.js', import.meta.url).href,
      minThreads: workers,
      maxThreads: workers,
      // Under Deno, a worker that waits on an atomic never gets its task.
      useAtomics: false,
      workerData: { ...setup, drawn, workersWithJob } satisfies Setup,
    });
  let pool = start(wanted);
  return {
    async take(bakeJob, mostWorkers) {
      const workers = Math.min(wanted, mostWorkers);
      if (workers < wanted) {
        await pool.destroy();
        pool = start(workers);
      }
      const textures = Object.entries(bakeJob.textures).map(([name, texture]) => [
        name,
        inSharedMemory(texture),
      ]);
      const shareable = { ...bakeJob, textures: Object.fromEntries(textures) };
      // Any worker may get a task, so each task carries the job until all have it.
      const job = () => (Atomics.load(workersWithJob, 0) < workers ? shareable : undefined);
      return {
        capacity: TASKS_A_WORKER * workers,
        sample: (frame) => pool.run({ job: job(), frame }, { name: 'sample' }),
        encode: (span, shared) => pool.run({ job: job(), span, shared }, { name: 'encode' }),
      };
    },
    drawn: () => Atomics.load(drawn, 0),
    close: () => pool.destroy(),
  };
}
