import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  encodePng,
  frameCells,
  frameView,
  loadGlyphs,
  rasterize,
  type SpriteBatch,
} from '../../entries/raster.js';
import { BLACK, type Color, parseBackground, parseSeconds, parseSize, type Size } from '../parse-options.js';
import { openStage, stageCommand, type Stage, type StageOptions } from '../stage.js';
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
  const stage = await openStage(argument, options);
  stage.instance.seek(options.time);
  const { view, emitters } = stage.effect;
  const hasCells = emitters.some(({ backend }) => backend === 'cells');
  const batches = hasCells ? await spritesAndGlyphs(stage) : stage.world.sprites();
  const camera = hasCells ? frameCells(view, width, height) : frameView(view, width / height);
  const pixels = rasterize(batches, { width, height, camera, background: options.background });
  writeWhole(options.output, encodePng(pixels));
}

/** Both kinds of emitter, in the order of the file. */
async function spritesAndGlyphs({ world, effect }: Stage): Promise<SpriteBatch[]> {
  const glyphs = await loadGlyphs();
  const batches = [...glyphs.spritesOfCells(world.cells()), ...world.sprites()];
  return effect.emitters.flatMap(({ name }) => batches.filter(({ emitter }) => emitter === name));
}
