import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { encodePng, rasterize } from '../../entries/raster.js';
import { BLACK, type Color, parseBackground, parseSeconds, parseSize, type Size } from '../parse-options.js';
import { openStage, stageCommand, type StageOptions } from '../stage.js';
import { writeWhole } from '../write-whole.js';

const LONGEST_SIDE = 8192;

interface RenderOptions extends StageOptions {
  output: string;
  time: number;
  size: Size;
  background: Color;
}

export function addRender(program: Command): void {
  const size = new Option('--size <WxH>', 'in pixels');
  const background = new Option(
    '--background <color>',
    "'#rrggbb', '#rrggbbaa', black, white or transparent",
  );
  stageCommand(program, 'render')
    .description('draw one moment as a PNG picture')
    .requiredOption('-o, --output <file.png>', 'the picture to write', parsePngPath)
    .requiredOption('-t, --time <seconds>', 'the moment', parseSeconds)
    .addOption(size.argParser(parseSize).default({ width: 640, height: 480 }, '640x480'))
    .addOption(background.argParser(parseBackground).default(BLACK, 'black'))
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
  const { width, height } = options.size;
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw new Error(
      `--size ${width}x${height}: a side may be at most ${LONGEST_SIDE.toLocaleString('en')} pixels`,
    );
  }
  const { world, effect, instance } = await openStage(argument, options);
  instance.seek(options.time);
  const pixels = rasterize(world.sprites(), {
    width,
    height,
    view: effect.view,
    background: options.background,
  });
  writeWhole(options.output, encodePng(pixels));
}
