import { EffectError } from '../../../messages/errors.js';
import { quote } from '../../../messages/wording.js';
import { type Conversion, type FoundTexture, STAND_IN } from '../../conversion.js';
import type { Item } from '../scene/item.js';
import { GENERATORS, type Picture } from './generated.js';
import { colorOfPixel, paint } from './images.js';

const isImageFile = ({ file }: Item): boolean => !!file && !/\.(tres|res|tex)$/i.test(file.path);

/** The texture inside one that only wraps it. */
function unwrapped(item: Item): Item {
  if (item.type === 'AnimatedTexture') item.lose('', 'approximated', 'only its first frame is shown');
  const inner = item.resource('diffuse_texture') ?? item.resource('frame_0/texture');
  return inner ? unwrapped(inner) : item;
}

async function cutFromAtlas(item: Item): Promise<Picture> {
  const atlas = item.resource('atlas');
  if (!atlas) throw new Error('it has no atlas');
  const { pixels, size: whole } = await pictureOf(unwrapped(atlas));
  const [left, top, ...region] = item.vector('region', [0, 0, 0, 0]).map(Math.round);
  const [padLeft, padTop, ...padding] = item.vector('margin', [0, 0, 0, 0]).map(Math.round);
  const [width, height] = region.map((side, i) => side || whole[i]);
  const size = [width + padding[0], height + padding[1]].map((side) => Math.max(side, 0));
  const scale = pixels.width / whole[0];
  const colorAt = (x: number, y: number): number[] =>
    x < 0 || y < 0 || x >= width || y >= height
      ? [0, 0, 0, 0]
      : colorOfPixel(pixels, Math.floor((left + x) * scale), Math.floor((top + y) * scale));
  return { size, pixels: paint(size[0], size[1], (x, y) => colorAt(x - padLeft, y - padTop)) };
}

async function pictureOf(item: Item): Promise<Picture> {
  if (isImageFile(item)) {
    const pixels = await item.project.conversion.pixels({ key: item.label, path: item.file!.path });
    if (!pixels) throw new Error('its picture is lost');
    return { pixels, size: [pixels.width, pixels.height] };
  }
  if (item.file?.fault) throw new Error(item.file.fault);
  if (item.type === 'AtlasTexture') return cutFromAtlas(item);
  const generate = GENERATORS.get(item.type);
  if (!generate) throw new Error(`a ${quote(item.type)} has no picture outside Godot`);
  return generate(item);
}

/** Gives each of a scene's textures a file, once. */
export class Textures {
  private readonly upright = new Map<object, Promise<FoundTexture>>();
  private readonly turned = new Map<object, Promise<FoundTexture>>();

  constructor(private readonly conversion: Conversion) {}

  /** A trail's texture runs down in Godot and across here, so it is `transposed`. The size is that in Godot. */
  find(wrapped: Item, name: string, transposed = false): Promise<FoundTexture> {
    const item = unwrapped(wrapped);
    const found = transposed ? this.turned : this.upright;
    if (!found.has(item.identity)) found.set(item.identity, this.make(item, name, transposed));
    return found.get(item.identity)!;
  }

  /** False for one that cannot be read. */
  async isOpaque(item: Item): Promise<boolean> {
    if (item.file && !item.file.bytes) return false;
    const picture = await pictureOf(unwrapped(item)).catch(() => undefined);
    return picture?.pixels.data.every((byte, i) => i % 4 < 3 || byte === 255) ?? false;
  }

  private async make(item: Item, name: string, transposed: boolean): Promise<FoundTexture> {
    const key = item.label;
    if (isImageFile(item) && !(transposed && item.file!.bytes))
      return this.conversion.texture({ key, path: item.file!.path });
    try {
      const { pixels: source, size } = await pictureOf(item);
      const pixels = transposed
        ? paint(source.height, source.width, (x, y) => colorOfPixel(source, y, x))
        : source;
      const { texture } = await this.conversion.texture({ key, pixels, name });
      return { texture, width: size[0], height: size[1] };
    } catch (error) {
      if (error instanceof EffectError) throw error;
      item.lose('', 'approximated', `${(error as Error).message}; the built-in "soft" takes its place`);
      return STAND_IN;
    }
  }
}
