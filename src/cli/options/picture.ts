import { type Command, Option } from 'commander';
import type { CameraOptions, Emit } from '../../bake/framing/options.js';
import type { View } from '../../render/batches.js';
import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import { figure } from '../../messages/wording.js';
import { BLACK, expected, parseBackground, parseSeconds, parseSize, type Size, toNumber } from './parse.js';

export const sizeOption = (description: string): Option =>
  new Option('--size <WxH>', description).argParser(parseSize);

export const backgroundOption = (): Option =>
  new Option('--background <color>', "'#rrggbb', '#rrggbbaa', black, white or transparent")
    .argParser(parseBackground)
    .default(BLACK, 'black');

export function checkPictureSize({ width, height }: Size): void {
  if (Math.max(width, height) > MAX_IMAGE_SIDE)
    throw new Error(`--size ${width}x${height}: a side may be at most ${figure(MAX_IMAGE_SIDE)} pixels`);
}

type Point = [number, number, number];

export interface ShotFlags {
  view?: View;
  camera?: Point;
  lookAt?: Point;
  fov?: number;
  orthographic?: boolean;
  fit?: boolean;
  pixelRatio?: number;
  shutter?: number;
  emit?: Emit[];
}

const numbersOf = (text: string): number[] => text.split(',').map(toNumber);

const numberParser =
  (isRight: (value: number) => boolean, what: string) =>
  (text: string): number =>
    isRight(toNumber(text)) ? toNumber(text) : expected(what);

function parsePoint(text: string): Point {
  const point = numbersOf(text);
  return point.length === 3 && !point.some(Number.isNaN)
    ? (point as Point)
    : expected('x,y,z, such as 3,2,5');
}

function parseView(text: string): View {
  const [x, y, height, ...rest] = numbersOf(text);
  if (Number.isNaN(x + y) || !(height > 0) || rest.length > 0)
    expected("the centre's x and y and a height above 0, such as 0,1,2.5");
  return { center: [x, y], height };
}

/** Adds to those before it. */
function parseEmit(text: string, emits: Emit[] = []): Emit[] {
  const [, emitter, count, times = '0'] =
    /^(?:(.+):)?([1-9]\d*)(?:@([^:]+))?$/.exec(text) ??
    expected('a count, with any emitter and times, such as 100, 100@0,0.5 or sparks:100@1');
  return [
    ...emits,
    ...times.split(',').map((time) => ({ emitter, count: Number(count), time: parseSeconds(time) })),
  ];
}

/** The options that `render` and `bake` share, for what a picture shows. */
export function addShotOptions(command: Command): void {
  const parseFov = numberParser((x) => x >= 0.1 && x <= 179, 'degrees from 0.1 to 179, such as 50');
  const parseRatio = numberParser((x) => x > 0 && x <= 1000, 'a number above 0 and up to 1,000, such as 2');
  const parseShutter = numberParser((x) => x >= 0 && x <= 360, 'degrees from 0 to 360, such as 180');
  const view = new Option('--view <x,y,height>', "the centre and the height to show (default: the effect's)");
  const fov = new Option('--fov <degrees>', "the camera's field of view, from bottom to top (default: 50)");
  command
    .addOption(view.argParser(parseView).conflicts('fit'))
    .option('--fit', 'fits the view to the particles; a --camera keeps its direction')
    .option(
      '--camera <x,y,z>',
      'looks from there, in perspective: 3,3,4 from a corner, 0,10,0 from above',
      parsePoint,
    )
    .option(
      '--look-at <x,y,z>',
      "the camera's target (default: the view's centre, or 0,0,0 with --fit)",
      parsePoint,
    )
    .addOption(fov.argParser(parseFov).conflicts('orthographic'))
    .option('--orthographic', "the camera has no perspective, and shows the view's height")
    .option('--pixel-ratio <n>', 'scales sizes that are in pixels (default: 1)', parseRatio)
    .option(
      '--shutter <degrees>',
      'motion blur: 180 is usual for film, and 360 is the whole frame',
      parseShutter,
    )
    .option(
      '--emit <[emitter:]count[@seconds,...]>',
      'emits particles, as a program would; may be repeated',
      parseEmit,
    )
    .hook('preAction', () => {
      const { camera, lookAt, fov, orthographic, view } = command.opts<ShotFlags>();
      const stray = lookAt ? '--look-at' : fov ? '--fov' : orthographic && '--orthographic';
      if (stray && !camera) command.error(`error: ${stray} needs a --camera`);
      if (view && camera && !orthographic)
        command.error(
          'error: a --camera in perspective takes no --view; give --look-at and --fov, or --orthographic',
        );
    });
}

/** The flags that the options of a bake have in another form. */
export function shotOf({ camera: position, lookAt: target, fov, orthographic }: ShotFlags): {
  camera: CameraOptions | undefined;
} {
  return { camera: position && { position, target, fov, orthographic } };
}
