import { BLOCK } from './frame-renderer.js';
import type { Format } from './formats/format.js';
import type { Settings, Span } from './settings.js';

/** Runs a format's tasks, on this thread or on a pool of workers. */
export interface Executor<Piece, Sample = unknown, Shared = unknown> {
  /** How many tasks to have under way. It bounds what waits in memory. */
  readonly capacity: number;
  sample(frame: number): Promise<Sample>;
  encode(span: Span, shared: Shared): Promise<Piece[]>;
}

const SURVEYED = 12;
/** An effect changes fastest at its start. */
const EARLY_FRAMES = [1, 3];

/** The frames of the first pass. They are spread over the whole clip, so that separate bakes of its parts agree. */
function firstPassFrames({ firstPass }: Format, { frameCount }: Settings): number[] {
  if (!firstPass) return [];
  const spread = Array.from({ length: SURVEYED }, (_, i) => Math.floor(((i + 0.5) * frameCount) / SURVEYED));
  return [...new Set([...EARLY_FRAMES, ...spread])]
    .filter((frame) => frame < frameCount)
    .sort((a, b) => a - b);
}

/** The last frames go in short spans, so that the workers finish together. */
const TAIL = { frames: 2 * BLOCK, spanLength: 2 };

function* spansOf(format: Format, settings: Settings): Generator<Span> {
  const [first, end] = settings.frames;
  const length = format.spanLength?.(settings) ?? BLOCK;
  const origin = format.spanLength ? first : first - (first % BLOCK);
  const tail = format.framesStandAlone ? end - TAIL.frames : end;
  for (let from = origin, to; from < end; from = to) {
    to = from + (from >= Math.max(tail, first) ? Math.min(length, TAIL.spanLength) : length);
    yield [Math.max(from, first), Math.min(to, end)];
  }
}

/** The frames that a bake draws, which is what its progress counts. */
export function workOf(format: Format, settings: Settings): number {
  return firstPassFrames(format, settings).length + settings.frames[1] - settings.frames[0];
}

async function* inOrder<Task, Result>(
  tasks: Iterable<Task>,
  capacity: number,
  start: (task: Task) => Promise<Result>,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = [];
  for (const task of tasks) {
    const result = start(task);
    // A failure is thrown when its result is awaited, or not at all after an earlier one.
    result.catch(() => {});
    if (underWay.push(result) >= capacity) yield underWay.shift() as Promise<Result>;
  }
  for (const result of underWay) yield result;
}

/** The pieces of an output, in order. */
export async function* run<Piece>(
  format: Format<Piece>,
  settings: Settings,
  executor: Executor<Piece>,
): AsyncGenerator<Piece> {
  const samples = [];
  for await (const sample of inOrder(firstPassFrames(format, settings), executor.capacity, executor.sample))
    samples.push(sample);
  const shared = format.firstPass?.conclude(samples, settings);
  for await (const pieces of inOrder(spansOf(format, settings), executor.capacity, (span) =>
    executor.encode(span, shared),
  ))
    yield* pieces;
}
