import { Painter } from '../../bake/painter.js';
import { encodePng } from '../../images/encode-png.js';
import type { Color, Size } from '../parse-options.js';
import { note } from '../report.js';
import { openStage, type StageOptions } from '../stage.js';
import { checkDestination } from '../write/destination.js';
import { writeOutput } from '../write/output.js';
import { checkPictureSize } from './picture-options.js';

interface RenderOptions extends StageOptions {
  output: string;
  time: number;
  size: Size;
  background: Color;
}

export async function render(argument: string, options: RenderOptions): Promise<void> {
  const { size, background } = options;
  checkPictureSize(size);
  const { world, effect, instance, inputs } = await openStage(argument, options);
  checkDestination(options.output, { inputs });
  instance.seek(options.time);
  const painter = await Painter.open(effect, { ...size, background, params: options.param });
  await writeOutput(options.output, encodePng(painter.paint(world)), { inputs });
  if (world.count === 0) note(`no particle is alive at ${options.time} s; --time picks the moment`);
}
