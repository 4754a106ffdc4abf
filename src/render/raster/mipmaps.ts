import type { Pixels } from '../batches.js';

/** A texel's value for 1. Sixteen bits keep the colour of faint texels, in half the room of floats. */
const TEXEL_ONE = 65535;
/** Of a texture with more texels, a fine level is made only when a sprite is drawn large enough to need it. */
const MOST_EAGER_TEXELS = 2048 ** 2;
const MOST_COARSE_TEXELS = 512 ** 2;
/** A level with more texels has eight bits a channel, as on a GPU. */
const MOST_PRECISE_TEXELS = 4096 ** 2;

export interface MipLevel {
  readonly width: number;
  readonly height: number;
  /** 4 for premultiplied RGBA. 1 for a white texture, where all four are the same. */
  readonly channels: number;
  /** The value in `texels` that stands for 1. */
  readonly one: number;
  readonly texels: Uint16Array | Uint8Array;
}

/** A level as a source of 16-bit rows, each good until the next is asked for. */
interface Rows extends Pick<MipLevel, 'width' | 'height' | 'channels'> {
  row(y: number): Uint16Array;
}

/** The texture at full size, then halved down to one texel. */
export function buildMipmaps(texture: Pixels): readonly MipLevel[] {
  const levels: MipLevel[] = [];
  const isLarge = texture.width * texture.height > MOST_EAGER_TEXELS;
  for (let rows = premultiply(texture); ; rows = halve(rows)) {
    const isEager = !isLarge || rows.width * rows.height <= MOST_COARSE_TEXELS;
    const level = isEager ? store(rows) : storeOnDemand(rows);
    levels.push(level);
    if (rows.width * rows.height === 1) return levels;
    if (isEager) rows = rowsOf(level);
  }
}

const oneOf = ({ width, height }: Rows): number => (width * height > MOST_PRECISE_TEXELS ? 255 : TEXEL_ONE);

function store(rows: Rows): MipLevel {
  const { width, height, channels } = rows;
  const [stride, one] = [width * channels, oneOf(rows)];
  const texels = one === TEXEL_ONE ? new Uint16Array(stride * height) : new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    const row = rows.row(y);
    if (one === TEXEL_ONE) texels.set(row, y * stride);
    else for (let i = 0; i < stride; i++) texels[y * stride + i] = row[i] * (one / TEXEL_ONE) + 0.5;
  }
  return { width, height, channels, one, texels };
}

function storeOnDemand(rows: Rows): MipLevel {
  const { width, height, channels } = rows;
  let stored: MipLevel | undefined;
  return {
    ...{ width, height, channels, one: oneOf(rows) },
    get texels() {
      return (stored ??= store(rows)).texels;
    },
  };
}

function rowsOf({ width, height, channels, texels }: MipLevel): Rows {
  const stride = width * channels;
  return {
    width,
    height,
    channels,
    row: (y) => texels.subarray(y * stride, (y + 1) * stride) as Uint16Array,
  };
}

/** Keeps the last row, since two rows of the next level share it where the height is odd. */
function computedRows(
  width: number,
  height: number,
  channels: number,
  fill: (y: number, row: Uint16Array) => void,
): Rows {
  const row = new Uint16Array(width * channels);
  let filled = -1;
  return {
    ...{ width, height, channels },
    row(y) {
      if (y !== filled) fill((filled = y), row);
      return row;
    },
  };
}

function premultiply({ width, height, data }: Pixels): Rows {
  const channels = isWhite(data) ? 1 : 4;
  return computedRows(width, height, channels, (y, row) => {
    for (let x = 0, from = y * width * 4; x < width; x++, from += 4) {
      const alpha = data[from + 3] * (TEXEL_ONE / 255);
      for (let c = 0; c < channels - 1; c++) row[x * 4 + c] = (data[from + c] * alpha) / 255 + 0.5;
      row[(x + 1) * channels - 1] = alpha;
    }
  });
}

function isWhite(data: Pixels['data']): boolean {
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] > 0 && (data[i] & data[i + 1] & data[i + 2]) !== 255) return false;
  }
  return true;
}

/** A box filter by area, so that an odd side loses no row or column and every level has the same mean. */
function halve(source: Rows): Rows {
  const { channels } = source;
  const width = Math.max(1, source.width >> 1);
  const height = Math.max(1, source.height >> 1);
  const boxWidth = source.width / width;
  const boxHeight = source.height / height;
  const sums = new Float64Array(width * channels);
  return computedRows(width, height, channels, (y, halved) => {
    sums.fill(0);
    for (let row = y * 2; row < Math.min(y * 2 + 3, source.height); row++) {
      const rowShare = share(row, y, boxHeight);
      if (!(rowShare > 0)) continue;
      const texels = source.row(row);
      for (let x = 0; x < width; x++) {
        for (let column = x * 2; column < Math.min(x * 2 + 3, source.width); column++) {
          const weight = rowShare * share(column, x, boxWidth);
          for (let c = 0; c < channels; c++) sums[x * channels + c] += weight * texels[column * channels + c];
        }
      }
    }
    for (let i = 0; i < sums.length; i++) halved[i] = sums[i] + 0.5;
  });
}

/** How much of box number `box`, `size` texels long, is taken up by `texel`. */
function share(texel: number, box: number, size: number): number {
  return (Math.min(texel + 1, (box + 1) * size) - Math.max(texel, box * size)) / size;
}
