import { InvalidArgumentError, Option } from 'commander';

export interface TextureFlags {
  /** Each is `name=file`. Either part may hold a `=`, so it is split once the effect's names are known. */
  texture?: readonly string[];
}

function parseTexture(text: string, earlier: readonly string[] = []): string[] {
  if (/^.+=.+$/s.test(text)) return [...earlier, text];
  throw new InvalidArgumentError('Expected name=file, such as logo=my-logo.png.');
}

export const textureOption = (): Option =>
  new Option(
    '--texture <name=file>',
    'shows your image in place of a texture, a map or an image shape; may be repeated',
  ).argParser(parseTexture);
