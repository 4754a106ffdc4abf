import type { MipLevel } from './mipmaps.js';
import type { Frame, Quad } from './quad.js';

/** Reads a quad's texture at pixel centres as a GPU does with trilinear filtering and clamped edges. */
export class Sampler {
  /** The sampled row: premultiplied RGBA in 0..1 at four times the column. */
  readonly colors: Float32Array;

  private levels: readonly MipLevel[] = [];
  /** A flat quad has one level of detail all over: `level`, mixed with this much of the next. */
  private level = 0;
  private coarseShare = 0;
  /** Texture coordinates at the centre of pixel (0, 0), and their change from pixel to pixel. */
  private u = 0;
  private v = 0;
  private dudx = 0;
  private dudy = 0;
  private dvdx = 0;
  private dvdy = 0;

  constructor(width: number) {
    this.colors = new Float32Array(width * 4);
  }

  map({ levels, signU, signV }: Frame, quad: Quad): void {
    const { centerX, centerY, rightX, rightY, downX, downY } = quad;
    const inverse = 0.5 / (rightX * downY - rightY * downX);
    const dudx = (this.dudx = downY * inverse * signU);
    const dudy = (this.dudy = -downX * inverse * signU);
    const dvdx = (this.dvdx = -rightY * inverse * signV);
    const dvdy = (this.dvdy = rightX * inverse * signV);
    this.u = 0.5 + dudx * (0.5 - centerX) + dudy * (0.5 - centerY);
    this.v = 0.5 + dvdx * (0.5 - centerX) + dvdy * (0.5 - centerY);

    const { width, height } = levels[0];
    const stepX = (dudx * width) ** 2 + (dvdx * height) ** 2;
    const stepY = (dudy * width) ** 2 + (dvdy * height) ** 2;
    this.chooseLevel(levels, Math.max(stepX, stepY));
  }

  /** Fills the first pixel of `colors` from one `spot`: u, v, and how far each moves in a pixel. */
  sampleSpot(levels: readonly MipLevel[], spot: Float64Array): void {
    const { width, height } = levels[0];
    this.u = spot[0];
    this.v = spot[1];
    this.chooseLevel(levels, Math.max((spot[2] * width) ** 2, (spot[3] * height) ** 2));
    this.sample(0, 0, 1);
  }

  private chooseLevel(levels: readonly MipLevel[], squaredStep: number): void {
    const detail = squaredStep > 1 ? Math.min(Math.log2(squaredStep) / 2, levels.length - 1) : 0;
    this.levels = levels;
    this.level = detail | 0;
    this.coarseShare = detail - this.level;
  }

  /** Fills `colors` from column `left` up to `right` of row `y`. */
  sample(y: number, left: number, right: number): void {
    this.sampleLevel(false, y, left, right);
    if (this.coarseShare > 0) this.sampleLevel(true, y, left, right);
  }

  /** The fine level overwrites the row, and the coarse one adds to it. */
  private sampleLevel(coarse: boolean, y: number, left: number, right: number): void {
    const { colors } = this;
    const { width, height, channels, one, texels } = this.levels[coarse ? this.level + 1 : this.level];
    const weight = (coarse ? this.coarseShare : 1 - this.coarseShare) / one;
    // (s, t) counts texels from the centre of the first.
    const rowS = (this.u + this.dudy * y) * width - 0.5;
    const rowT = (this.v + this.dvdy * y) * height - 0.5;
    const dsdx = this.dudx * width;
    const dtdx = this.dvdx * height;
    const lastS = width - 1;
    const lastT = height - 1;
    const stride = width * channels;

    for (let x = left; x < right; x++) {
      let s = rowS + dsdx * x;
      let t = rowT + dtdx * x;
      s = s > 0 ? (s < lastS ? s : lastS) : 0;
      t = t > 0 ? (t < lastT ? t : lastT) : 0;
      const column = s | 0;
      const row = t | 0;
      const across = s - column;
      const lower = (t - row) * weight;
      const upper = weight - lower;
      const w10 = upper * across;
      const w00 = upper - w10;
      const w11 = lower * across;
      const w01 = lower - w11;
      const at00 = (row * width + column) * channels;
      const at10 = column < lastS ? at00 + channels : at00;
      const at01 = row < lastT ? at00 + stride : at00;
      const at11 = at01 + at10 - at00;

      const to = x * 4;
      if (channels === 1) {
        const value = texels[at00] * w00 + texels[at10] * w10 + texels[at01] * w01 + texels[at11] * w11;
        colors[to] = colors[to + 1] = colors[to + 2] = colors[to + 3] = coarse ? colors[to] + value : value;
        continue;
      }
      for (let c = 0; c < 4; c++) {
        const value =
          texels[at00 + c] * w00 + texels[at10 + c] * w10 + texels[at01 + c] * w01 + texels[at11 + c] * w11;
        colors[to + c] = coarse ? colors[to + c] + value : value;
      }
    }
  }
}
