import type { Blend } from '../batches.js';
import { blendBrightRow, blendRow } from './blend.js';
import { Coverage } from './coverage.js';
import type { Quad } from './quad.js';
import { Sampler } from './sampler.js';

/** Fills quads into premultiplied RGBA floats. It knows nothing of cameras or particles. */
export class QuadFiller {
  private readonly coverage: Coverage;
  private readonly sampler: Sampler;
  private readonly nextSampler: Sampler;

  constructor(
    private readonly target: Float32Array,
    private readonly width: number,
    height: number,
  ) {
    this.coverage = new Coverage(width, height);
    this.sampler = new Sampler(width);
    this.nextSampler = new Sampler(width);
  }

  fill(quad: Quad, blend: Blend): void {
    const { coverage, sampler, nextSampler, target } = this;
    if (!coverage.outline(quad)) return;
    const { tint, fade } = quad;
    const { colors } = sampler;
    sampler.map(quad.frame, quad);
    if (fade > 0) nextSampler.map(quad.nextFrame, quad);
    for (let y = coverage.top; y < coverage.bottom; y++) {
      if (!coverage.scan(y)) continue;
      const { left, right } = coverage;
      sampler.sample(y, left, right);
      if (fade > 0) {
        nextSampler.sample(y, left, right);
        for (let i = left * 4; i < right * 4; i++) colors[i] += (nextSampler.colors[i] - colors[i]) * fade;
      }
      if (tint.isBright) blendBrightRow(blend, target, y * this.width * 4, colors, tint, coverage);
      else blendRow(blend, target, y * this.width * 4, colors, tint, coverage);
    }
  }
}
