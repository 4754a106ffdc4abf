import type { Conversion, FoundTexture, TextureRequest } from '../conversion.js';
import type { Reader } from '../shared/reader.js';

/** The sampling modes that magnify to hard squares. */
const NEAREST = [1, 4, 5, 6, 7, 8];

export interface Texture extends FoundTexture {
  readonly isLost: boolean;
  /** Whether v runs up from the image's foot. */
  readonly invertY: boolean;
  readonly isNearest: boolean;
}

/** Nothing is fetched, so a URL counts as the path of a file in the project. */
function pathOf(address: string): string {
  const path = address.replace(/^\w+:/, '').replace(/^[/\\]+|[?#].*/gs, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function requestOf(system: Reader): TextureRequest {
  const saved = system.get('texture');
  const [embedded, url, name] = ['base64String', 'url', 'name'].map((key) => saved.get(key));
  const source = [embedded, url, name].find((field) => field.text('')) ?? system.get('textureName');
  const [{ key }, address] = [source, source.text('')];
  if (source !== embedded && !address.startsWith('data:')) return { key, path: pathOf(address) || undefined };
  const isNamed = name.text('') && !/^data:|base64/.test(name.text());
  return { key, embedded: address, ...(isNamed && { path: pathOf(name.text()) }) };
}

export async function textureOf(system: Reader, conversion: Conversion): Promise<Texture> {
  const found = await conversion.texture(requestOf(system));
  const saved = system.get('texture');
  const settings = system.get('texture', 'textureSettings');
  return {
    ...found,
    isLost: found.texture === 'soft',
    invertY: (saved.exists ? saved : system).get('invertY').flag(true),
    isNearest: NEAREST.includes(settings.get('samplingMode').number(3)),
  };
}
