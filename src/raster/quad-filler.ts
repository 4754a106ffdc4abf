import type { Blend } from '../runtime/sprites.js';
import { blendRow } from './blend.js';
import { Coverage } from './coverage.js';
import type { MipLevel } from './mipmaps.js';
import type { Quad } from './quad.js';
import { Sampler } from './sampler.js';

/** Fills quads into premultiplied RGBA floats. It knows nothing of cameras or particles. */
export class QuadFiller {
  private readonly coverage: Coverage;
  private readonly sampler: Sampler;

  constructor(
    private readonly target: Float32Array,
    private readonly width: number,
    height: number,
  ) {
    this.coverage = new Coverage(width, height);
    this.sampler = new Sampler(width);
  }

  fill(quad: Quad, texture: readonly MipLevel[], blend: Blend): void {
    const { coverage, sampler } = this;
    if (!coverage.outline(quad)) return;
    sampler.map(texture, quad);
    for (let y = coverage.top; y < coverage.bottom; y++) {
      if (!coverage.scan(y)) continue;
      sampler.sample(y, coverage.left, coverage.right);
      blendRow(blend, this.target, y * this.width * 4, sampler.colors, quad, coverage);
    }
  }
}
