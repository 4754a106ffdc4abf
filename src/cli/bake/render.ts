import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { sequence } from '../../bake/formats/sequence.js';
import { FrameRenderer } from '../../bake/frame-renderer.js';
import { createBakeJob, stillAt } from '../../bake/job.js';
import { resolveSettings } from '../../bake/settings.js';
import { encodePng } from '../../images/encode-png.js';
import { inOwnWorld } from '../../loading/own-world.js';
import type { Color, Size } from '../options/parse.js';
import { note } from '../report.js';
import type { StageOptions } from '../stage.js';
import { checkDestination } from '../write/destination.js';
import { makeFolders } from '../write/folders.js';
import { writeOutput } from '../write/output.js';
import { checkPictureSize, type ShotFlags, shotOf } from '../options/picture.js';
import { readEffect } from './read-effect.js';

interface RenderFlags extends StageOptions, ShotFlags {
  output: string;
  time: number;
  fps: number;
  size: Size;
  background: Color;
}

export async function render(argument: string, flags: RenderFlags): Promise<void> {
  const { output, size, time, fps, param: params } = flags;
  checkPictureSize(size);
  const options = { ...flags, ...shotOf(flags), ...size, ...stillAt(time, fps), params, areFlags: true };
  const settings = resolveSettings(options, sequence, note);
  const { compiled, inputs } = await readEffect(argument, flags, settings);
  if (existsSync(dirname(output))) checkDestination(output, { inputs });
  const load = inOwnWorld({ wasm: flags.backend !== 'interpreter' }, compiled);
  const job = await createBakeJob(compiled, settings, { load, note, isStill: true });
  const renderer = await FrameRenderer.open(job, load);
  const png = encodePng(await renderer.still(note));
  const removeEmptyFolders = makeFolders(output);
  await writeOutput(output, png, { inputs }).finally(removeEmptyFolders);
}
