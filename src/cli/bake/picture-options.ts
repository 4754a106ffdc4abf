import { Option } from 'commander';
import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import { figure } from '../../messages/wording.js';
import { BLACK, parseBackground, parseSize, type Size } from '../parse-options.js';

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
