import { Coverage } from '../coverage.js';
import type { MipLevel } from '../mipmaps.js';
import { Sampler } from '../sampler.js';
import type { Rib } from './rib.js';
import type { StripLayer } from './strip-layer.js';

/**
 * Fills the piece of a strip between two ribs. Each pixel finds the rib that passes through it, so a
 * strip that bends or tapers shows none of the kinks that two triangles would put in its texture.
 */
export class SegmentFiller {
  private readonly coverage: Coverage;
  private readonly sampler = new Sampler(1);
  /** u, v, and how far each moves in a pixel. */
  private readonly spot = new Float64Array(4);

  constructor(
    private readonly layer: StripLayer,
    private readonly width: number,
    height: number,
  ) {
    this.coverage = new Coverage(width, height);
  }

  fill(from: Rib, to: Rib, levels: readonly MipLevel[]): void {
    const { coverage, layer, sampler, spot } = this;
    layer.nextSegment();
    if (from.tint.alpha + to.tint.alpha === 0 || !this.outline(from, to)) return;
    const { colors } = sampler;
    const { tint: a } = from;
    const { tint: b } = to;
    const lengthX = to.x - from.x;
    const lengthY = to.y - from.y;
    spot[2] = (to.along - from.along) / Math.sqrt(lengthX * lengthX + lengthY * lengthY);
    // Whichever way u runs, the texture is not mirrored.
    const signV = to.along < from.along ? -1 : 1;

    for (let y = coverage.top; y < coverage.bottom; y++) {
      if (!coverage.scan(y)) continue;
      const offsetY = y + 0.5 - from.y;
      for (let x = coverage.left; x < coverage.right; x++) {
        // On the inside of a tight bend the ribs cross, and the area changes its sign.
        const area = Math.abs(coverage.areas[x]);
        if (area < 1e-9) continue;
        const offsetX = x + 0.5 - from.x;
        const pastFrom = offsetX * from.acrossY - offsetY * from.acrossX;
        const beforeTo = (lengthX - offsetX) * to.acrossY - (lengthY - offsetY) * to.acrossX;
        const share = pastFrom / (pastFrom + beforeTo);
        const t = share > 0 ? (share < 1 ? share : 1) : 0;

        const halfFrom = from.halfWidth * (1 - t);
        const halfTo = to.halfWidth * t;
        const halfX = from.acrossX * halfFrom + to.acrossX * halfTo;
        const halfY = from.acrossY * halfFrom + to.acrossY * halfTo;
        const inverse = 0.5 / (halfX * halfX + halfY * halfY + 1e-12);
        spot[0] = from.along + (to.along - from.along) * t;
        spot[1] = 0.5 + ((offsetX - lengthX * t) * halfX + (offsetY - lengthY * t) * halfY) * inverse * signV;
        spot[3] = Math.sqrt(inverse / 2);
        sampler.sampleSpot(levels, spot);

        colors[0] = Math.min(1, colors[0] * (a.red + (b.red - a.red) * t)) * area;
        colors[1] = Math.min(1, colors[1] * (a.green + (b.green - a.green) * t)) * area;
        colors[2] = Math.min(1, colors[2] * (a.blue + (b.blue - a.blue) * t)) * area;
        colors[3] *= (a.alpha + (b.alpha - a.alpha) * t) * area;
        layer.add(y * this.width + x, colors, area);
      }
    }
  }

  private outline(from: Rib, to: Rib): boolean {
    const { corners } = this.coverage;
    for (let i = 0; i < 4; i++) {
      const rib = i < 2 ? from : to;
      const reach = i === 0 || i === 3 ? -rib.halfWidth : rib.halfWidth;
      corners[i * 2] = rib.x + rib.acrossX * reach;
      corners[i * 2 + 1] = rib.y + rib.acrossY * reach;
    }
    return this.coverage.outlineCorners();
  }
}
