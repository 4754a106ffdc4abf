import { Tinypool } from 'tinypool';
import { FrameRenderer } from '../../bake/frame-renderer.js';
import type { BakeJob } from '../../bake/job.js';
import type { Span } from '../../bake/settings.js';
import { inOwnWorld } from '../../loading/own-world.js';
import { FORMATS, type Kind } from './target.js';

export interface Setup {
  readonly kind: Kind;
  readonly wasm: boolean;
  /** The frames that all workers have drawn, in shared memory. */
  readonly drawn: Int32Array;
  /** The workers that have the job, in shared memory. */
  readonly workersWithJob: Int32Array;
}

interface Task {
  readonly job?: BakeJob;
}

const { kind, wasm, drawn, workersWithJob }: Setup = Tinypool.workerData;
const loading = FORMATS[kind]();
// A failure belongs to the first task, which reports it. Left alone, it would crash the thread.
loading.catch(() => {});
let opening: Promise<FrameRenderer> | undefined;

function open({ job }: Task) {
  if (!opening) {
    opening = FrameRenderer.open(job!, inOwnWorld({ wasm }));
    Atomics.add(workersWithJob, 0, 1);
  }
  return Promise.all([loading, opening]);
}

export async function sample({ frame, ...task }: Task & { frame: number }): Promise<unknown> {
  const [format, renderer] = await open(task);
  const result = format.firstPass?.sample(renderer, frame);
  Atomics.add(drawn, 0, 1);
  return result;
}

export async function encode({
  span,
  shared,
  ...task
}: Task & { span: Span; shared: unknown }): Promise<unknown[]> {
  const [format, renderer] = await open(task);
  const pieces = [];
  for await (const piece of format.encode(renderer, span, shared)) {
    if (piece) pieces.push(piece);
    Atomics.add(drawn, 0, 1);
  }
  return pieces;
}
