import type { Pixels, SpriteBatch } from '../batches.js';
import { buildMipmaps, type MipLevel } from './mipmaps.js';
import type { Frame, Quad } from './quad.js';

type Mipmaps = readonly MipLevel[];

const WHOLE_TEXTURE = Float32Array.of(0, 0, 1, 1);

/** For each texture, the regions that have been drawn, by their place and size. */
const cache = new WeakMap<Pixels, Map<string, Mipmaps>>();

/**
 * Finds what each sprite of a batch shows. A frame is cut out of its atlas and gets mipmaps of its own,
 * so its neighbours cannot bleed into it at any size, and frames that are never shown cost nothing.
 */
export class FramePicker {
  private texture!: Pixels;
  private frames: Float32Array = WHOLE_TEXTURE;
  private frame: Float32Array | undefined;
  private fades = false;
  /** By frame number, for the open batch. */
  private readonly picked: (Frame | undefined)[] = [];

  open({ texture, frames = WHOLE_TEXTURE, frame, blendFrames = false }: SpriteBatch): void {
    const { width, height, data } = texture;
    if (!(width * height > 0) || data.length !== width * height * 4) {
      throw new RangeError(
        `A texture of ${width} x ${height} pixels cannot have ${data.length} bytes of RGBA`,
      );
    }
    if (frames.length === 0 || frames.length % 4 !== 0) {
      throw new RangeError(`frames must hold u0, v0, u1, v1 for each frame; got ${frames.length} numbers`);
    }
    this.texture = texture;
    this.frames = frames;
    this.frame = frame;
    this.fades = blendFrames;
    this.picked.length = frames.length / 4;
    this.picked.fill(undefined);
  }

  /** Sets what `quad` shows to the frames of sprite `i`. */
  pick(i: number, quad: Quad): void {
    const count = this.picked.length;
    const wanted = this.frame?.[i] ?? 0;
    const frame = wanted > 0 ? Math.min(wanted, count - 1) | 0 : 0;
    quad.frame = this.at(frame);
    quad.fade = this.fades && wanted > 0 ? wanted - Math.floor(wanted) : 0;
    if (quad.fade > 0) quad.nextFrame = this.at((frame + 1) % count);
  }

  at(frame: number): Frame {
    const { frames } = this;
    return (this.picked[frame] ??= {
      levels: this.mipmapsOf(frame),
      signU: frames[frame * 4] > frames[frame * 4 + 2] ? -1 : 1,
      signV: frames[frame * 4 + 1] > frames[frame * 4 + 3] ? -1 : 1,
    });
  }

  private mipmapsOf(frame: number): Mipmaps {
    const { texture } = this;
    const corners = this.frames.subarray(frame * 4, frame * 4 + 4);
    if (!corners.every((corner) => corner >= 0 && corner <= 1)) {
      throw new RangeError(`Frame ${frame} must lie within 0..1; got ${corners.join(', ')}`);
    }
    const [left, width] = texelSpan(corners[0], corners[2], texture.width);
    const [top, height] = texelSpan(corners[1], corners[3], texture.height);
    const key = `${left} ${top} ${width} ${height}`;

    let regions = cache.get(texture);
    if (!regions) cache.set(texture, (regions = new Map()));
    let mipmaps = regions.get(key);
    if (!mipmaps) regions.set(key, (mipmaps = buildMipmaps(crop(texture, left, top, width, height))));
    return mipmaps;
  }
}

/** The texels whose centres lie between two texture coordinates; one at least. */
function texelSpan(a: number, b: number, side: number): [first: number, count: number] {
  const first = Math.min(Math.round(Math.min(a, b) * side), side - 1);
  return [first, Math.max(1, Math.round(Math.max(a, b) * side) - first)];
}

function crop(source: Pixels, left: number, top: number, width: number, height: number): Pixels {
  if (width === source.width && height === source.height) return source;
  const data = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const from = ((top + row) * source.width + left) * 4;
    data.set(source.data.subarray(from, from + width * 4), row * width * 4);
  }
  return { width, height, data };
}
