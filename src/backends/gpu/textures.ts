import type { TextureBinding } from '../../plan/draw.js';
import type { Pixels } from '../../render/batches.js';
import { prepareTexture } from '../../render/texture.js';
import type { Device, Resource } from './device.js';

/** The textures of one draw program, and the words of its `texture` source. */
export interface BoundTextures {
  readonly textures: readonly Resource[];
  readonly textureWords: readonly number[];
}

type Upload = (
  bindings: readonly TextureBinding[],
  images: readonly Pixels[],
  frames: Float32Array | undefined,
) => Promise<BoundTextures>;

/** Uploads each texture once, however many programs read it, and hands it to `keep` to be freed. */
export function textureUploader(device: Device, keep: (texture: Resource) => unknown): Upload {
  const known = new Map<string, [Resource, readonly number[]]>();
  return async (bindings, images, frames) => {
    const halve = frames && (await import('../../render/frame-mipmaps.js')).halveFrames(frames);
    const uploads = bindings.map((binding, i) => {
      const key = JSON.stringify(binding) + (i ? '' : (frames ?? ''));
      let upload = known.get(key);
      if (!upload) {
        const texture = prepareTexture(images[i], binding, i ? undefined : halve);
        known.set(key, (upload = [device.createTexture(texture), texture.words]));
        keep(upload[0]);
      }
      return upload;
    });
    return {
      textures: uploads.map(([texture]) => texture),
      textureWords: uploads.flatMap(([, words]) => words),
    };
  };
}
