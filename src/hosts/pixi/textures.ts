import { Container, RenderTexture, Sprite, Spritesheet, Texture, type Renderer } from 'pixi.js';
import type { Pixels } from '../../render/batches.js';
import type { TextureSource } from '../../runtime/load-options.js';
import { readPixels } from './internals.js';

/** A spritesheet, or a list such as one of its animations, is a flipbook. */
export type PixiTexture = TextureSource | Texture | Spritesheet | readonly Texture[];

type Rectangle = [x: number, y: number, width: number, height: number];

/** Pixels that came from Pixi, with the place of each frame. */
export interface Atlas extends Pixels {
  readonly frames: Rectangle[];
}

function framesOf(texture: PixiTexture): readonly Texture[] | undefined {
  if (texture instanceof Spritesheet) return Object.values(texture.textures);
  if (texture instanceof Texture) return [texture];
  return Array.isArray(texture) ? [...texture] : undefined;
}

/** A grid, with every frame at its untrimmed size in texels. */
function layOut(textures: readonly Texture[]): Rectangle[] {
  const sizes = textures.map(({ width, height, source }) =>
    [width, height].map((side) => Math.max(1, Math.round(side * source.resolution))),
  );
  const [across, down] = [0, 1].map((axis) => Math.max(...sizes.map((size) => size[axis])));
  const columns = Math.ceil(Math.sqrt(sizes.length));
  return sizes.map(([width, height], i) => [
    (i % columns) * across,
    Math.floor(i / columns) * down,
    width,
    height,
  ]);
}

/** From a picture drawn on black, whose colour is premultiplied, and one drawn on nothing, whose alpha is its own. */
function texelsOf(
  onBlack: Uint8ClampedArray,
  onClear: Uint8ClampedArray,
): Pick<Pixels, 'data' | 'premultiplied'> {
  const data = onClear;
  let addsLight = false;
  for (let i = 0; i < data.length; i += 4) {
    const alpha = (onBlack[i + 3] = data[i + 3]);
    for (let channel = i; channel < i + 3; channel++) {
      data[channel] = (onBlack[channel] * 255) / alpha;
      addsLight ||= onBlack[channel] > alpha;
    }
  }
  return addsLight ? { data, premultiplied: onBlack } : { data };
}

/** Pixi draws the frames, so that trimmed, rotated, compressed and rendered ones all come out as on a sprite. */
function copy(renderer: Renderer, textures: readonly Texture[]): Atlas {
  if (textures.length === 0) throw new Error('it has no frames; a Spritesheet has them after parse()');
  if (!textures.every((texture) => texture instanceof Texture && !texture.destroyed && texture.source))
    throw new Error('expected Pixi textures that are not destroyed');
  const frames = layOut(textures);
  const [width, height] = [0, 1].map((axis) =>
    Math.max(...frames.map((frame) => frame[axis] + frame[axis + 2])),
  );
  const children = frames.map(
    ([x, y, width, height], i) => new Sprite({ texture: textures[i], anchor: 0, x, y, width, height }),
  );
  const container = new Container({ children });
  const target = RenderTexture.create({ width, height, resolution: 1, antialias: false });
  try {
    // On WebGPU pixels come through a 2D canvas, which loses colour above alpha unless they are opaque.
    const [onBlack, onClear] = [1, 0].map((alpha) => {
      renderer.render({ container, target, clearColor: [0, 0, 0, alpha] });
      return readPixels(renderer, target);
    });
    return { width, height, ...texelsOf(onBlack, onClear), filter: textures[0].source.magFilter, frames };
  } finally {
    container.destroy({ children: true });
    target.destroy(true);
  }
}

/** Each is copied when it is asked for, so a large sheet costs only what the effect uses. */
export function toPixels(
  renderer: Renderer,
  textures: Spritesheet | Readonly<Record<string, PixiTexture>>,
): Record<string, TextureSource> {
  const named = textures instanceof Spritesheet ? { ...textures.textures, ...textures.animations } : textures;
  const pixels = {};
  for (const [name, texture] of Object.entries<PixiTexture>(named)) {
    const frames = framesOf(texture);
    Object.defineProperty(pixels, name, {
      enumerable: true,
      ...(frames ? { get: () => copy(renderer, frames) } : { value: texture }),
    });
  }
  return pixels;
}
