import { availableParallelism } from 'node:os';
import type { Format } from '../../bake/formats/format.js';
import { BLOCK } from '../../bake/frame-renderer.js';
import { memoryOf } from '../../loading/memory-limit.js';
import { MAX_MEMORY } from '../../plan/limits.js';
import { createBakeJob, playingOf } from '../../bake/job.js';
import { run, workOf } from '../../bake/run.js';
import { resolveSettings, type Settings } from '../../bake/settings.js';
import { inOwnWorld } from '../../loading/own-world.js';
import { note } from '../report.js';
import { isReaderGone } from '../write/draft.js';
import type { BakeFlags } from './flags.js';
import { FORMATS, isVideo } from './target.js';
import { withCleanup } from './cleanup.js';
import { CODECS } from './video/codecs.js';
import { VideoEncoder } from './video/encoder.js';
import { Output } from './output.js';
import { openPool, type Pool } from './pool.js';
import { showProgress } from '../progress.js';
import { readEffect } from './read-effect.js';
import { shotOf } from '../options/picture.js';

interface Request {
  readonly argument: string;
  readonly flags: BakeFlags;
  readonly format: Format;
  readonly settings: Settings;
  readonly wasm: boolean;
}

export async function bake(argument: string, flags: BakeFlags): Promise<void> {
  const { output: target, size, param: params, workers = availableParallelism() } = flags;
  const format = await FORMATS[target.kind]();
  const settings = resolveSettings(
    { ...flags, ...shotOf(flags), ...size, params, areFlags: true },
    format,
    note,
  );
  format.check?.(settings);
  const wasm = flags.backend !== 'interpreter';
  const pool = openPool(
    { kind: target.kind, wasm },
    Math.min(workers, Math.ceil(workOf(format, settings) / BLOCK)),
  );
  await bakeOn(pool, { argument, flags, format, settings, wasm }).finally(pool.close);
}

async function bakeOn(pool: Pool, { argument, flags, format, settings, wasm }: Request): Promise<void> {
  const target = flags.output;
  const encoder = isVideo(target.kind) ? new VideoEncoder(CODECS[target.kind]) : undefined;
  if (encoder)
    await withCleanup(
      () => encoder.stop(),
      () => encoder.check(),
    );
  const { compiled, inputs } = await readEffect(argument, flags, settings);
  const bakeJob = await createBakeJob(compiled, settings, {
    load: inOwnWorld({ wasm }, compiled),
    note,
  });

  // Each worker holds all the particles.
  const fitting = Math.max(
    1,
    Math.floor(MAX_MEMORY / memoryOf({ plan: compiled.plan }, playingOf(settings))),
  );
  const output = new Output(inputs, encoder);
  let hideProgress = (): void => {};
  const cleanUp = async (): Promise<void> => {
    hideProgress();
    await output.discard();
  };
  await withCleanup(cleanUp, async () => {
    const write = output.open(target, format, bakeJob);
    const executor = await pool.take(bakeJob, fitting);
    try {
      hideProgress = showProgress(workOf(format, settings), pool.drawn);
      await write(run(format, settings, executor));
      output.publish();
    } catch (error) {
      if (!isReaderGone(error)) throw error;
    }
  });
}
