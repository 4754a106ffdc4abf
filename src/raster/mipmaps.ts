import type { Pixels } from '../runtime/sprites.js';

/** A texel's value for 1. Sixteen bits keep the colour of faint texels, in half the room of floats. */
export const TEXEL_ONE = 65535;

export interface MipLevel {
  readonly width: number;
  readonly height: number;
  /** 4 for premultiplied RGBA. 1 for a white texture, where all four are the same. */
  readonly channels: number;
  readonly texels: Uint16Array;
}

/** The texture at full size, then halved down to one texel. */
export function buildMipmaps(texture: Pixels): readonly MipLevel[] {
  let level = premultiply(texture);
  const levels = [level];
  while (level.width > 1 || level.height > 1) levels.push((level = halve(level)));
  return levels;
}

function premultiply({ width, height, data }: Pixels): MipLevel {
  const count = width * height;
  const channels = isWhite(data) ? 1 : 4;
  const texels = new Uint16Array(count * channels);
  for (let i = 0; i < count; i++) {
    const alpha = data[i * 4 + 3] * (TEXEL_ONE / 255);
    for (let c = 0; c < channels - 1; c++) texels[i * 4 + c] = (data[i * 4 + c] * alpha) / 255 + 0.5;
    texels[(i + 1) * channels - 1] = alpha;
  }
  return { width, height, channels, texels };
}

function isWhite(data: Pixels['data']): boolean {
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] > 0 && (data[i] & data[i + 1] & data[i + 2]) !== 255) return false;
  }
  return true;
}

/** A box filter by area, so that an odd side loses no row or column and every level has the same mean. */
function halve(source: MipLevel): MipLevel {
  const { channels } = source;
  const width = Math.max(1, source.width >> 1);
  const height = Math.max(1, source.height >> 1);
  const boxWidth = source.width / width;
  const boxHeight = source.height / height;
  const texels = new Uint16Array(width * height * channels);
  const sums = new Float64Array(width * channels);
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    for (let row = y * 2; row < Math.min(y * 2 + 3, source.height); row++) {
      const rowShare = share(row, y, boxHeight);
      for (let x = 0; x < width && rowShare > 0; x++) {
        for (let column = x * 2; column < Math.min(x * 2 + 3, source.width); column++) {
          const weight = rowShare * share(column, x, boxWidth);
          const from = (row * source.width + column) * channels;
          for (let c = 0; c < channels; c++) sums[x * channels + c] += weight * source.texels[from + c];
        }
      }
    }
    for (let i = 0; i < sums.length; i++) texels[y * sums.length + i] = sums[i] + 0.5;
  }
  return { width, height, channels, texels };
}

/** How much of box number `box`, `size` texels long, is taken up by `texel`. */
function share(texel: number, box: number, size: number): number {
  return (Math.min(texel + 1, (box + 1) * size) - Math.max(texel, box * size)) / size;
}
