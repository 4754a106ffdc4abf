import { extname } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { Painter } from '../../bake/painter.js';
import { encodePng } from '../../entries/raster.js';
import { backgroundOption, checkPictureSize, sizeOption } from '../bake/picture-options.js';
import { type Color, parseSeconds, type Size } from '../parse-options.js';
import { openStage, stageCommand, type StageOptions } from '../stage.js';
import { writeWhole } from '../write-whole.js';

interface RenderOptions extends StageOptions {
  output: string;
  time: number;
  size: Size;
  background: Color;
}

export function addRender(program: Command): void {
  stageCommand(program, 'render')
    .description('draw one moment as a PNG picture')
    .requiredOption('-o, --output <file.png>', 'the picture to write', parsePngPath)
    .requiredOption('-t, --time <seconds>', 'the moment', parseSeconds)
    .addOption(sizeOption('in pixels').default({ width: 640, height: 480 }, '640x480'))
    .addOption(backgroundOption())
    .addHelpText(
      'after',
      '\nExample:\n  iskra render teardrop-fire -o fire.png --time 2 --background transparent',
    )
    .action(render);
}

function parsePngPath(path: string): string {
  if (path !== '' && ['', '.png'].includes(extname(path).toLowerCase())) return path;
  throw new InvalidArgumentError('Expected a name that ends in .png.');
}

async function render(argument: string, options: RenderOptions): Promise<void> {
  const { size, background } = options;
  checkPictureSize(size);
  const { world, effect, instance } = await openStage(argument, options);
  instance.seek(options.time);
  const painter = await Painter.open(effect, { ...size, background });
  writeWhole(options.output, encodePng(painter.paint(world)));
}
