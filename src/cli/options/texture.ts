import { Option } from 'commander';
import { expected } from './parse.js';

export interface TextureFlags {
  /** Each is `name=file`. Either part may hold a `=`, so it is split once the effect's names are known. */
  texture?: readonly string[];
}

function parseTexture(text: string, earlier: readonly string[] = []): string[] {
  return /^.+=.+$/s.test(text) ? [...earlier, text] : expected('name=file, such as logo=my-logo.png');
}

export const textureOption = (): Option =>
  new Option(
    '--texture <name=file>',
    'shows your image in place of a texture, a map or an image shape; may be repeated',
  ).argParser(parseTexture);
