import { Tinypool } from 'tinypool';
import { FrameRenderer } from '../../bake/frame-renderer.js';
import type { BakeJob } from '../../bake/job.js';
import type { Span } from '../../bake/settings.js';
import { inOwnWorld } from '../../loading/own-world.js';
import { FORMATS, type Kind } from './target.js';

export interface Job {
  readonly kind: Kind;
  readonly bakeJob: BakeJob;
  readonly wasm: boolean;
  /** The frames that all workers have drawn, in shared memory. */
  readonly drawn: Int32Array;
}

const { kind, bakeJob, wasm, drawn }: Job = Tinypool.workerData;
const opening = Promise.all([FORMATS[kind](), FrameRenderer.open(bakeJob, inOwnWorld({ wasm }))]);
// A failure belongs to the first task, which reports it. Left alone, it would crash the thread.
opening.catch(() => {});

export async function sample(frame: number): Promise<unknown> {
  const [format, renderer] = await opening;
  const result = format.firstPass?.sample(renderer, frame);
  Atomics.add(drawn, 0, 1);
  return result;
}

export async function encode({ span, shared }: { span: Span; shared: unknown }): Promise<unknown[]> {
  const [format, renderer] = await opening;
  const pieces = [];
  for await (const piece of format.encode(renderer, span, shared)) {
    if (piece) pieces.push(piece);
    Atomics.add(drawn, 0, 1);
  }
  return pieces;
}
