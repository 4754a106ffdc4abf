import type { Pixels } from '../../render/batches.js';
import type { Band } from '../../render/raster/band.js';
import { Raster } from '../../render/raster/raster.js';
import { sharedWorkspace } from '../../render/raster/workspace.js';

/** A raster that can add up its pictures, premultiplied and before they are rounded to bytes. */
export class Film extends Raster {
  /** For each band, its planes. */
  private readonly sums: Float32Array[] = [];
  private isExposed = false;

  /** Adds a share of the present picture to the sum. */
  expose(share: number): void {
    this.bands.forEach((band, number) => {
      const colors = this.colorsOf(band);
      const sum = (this.sums[number] ??= new Float32Array(colors.length));
      if (!this.isExposed) sum.fill(0);
      for (let i = 0; i < sum.length; i++) sum[i] += share * colors[i];
    });
    this.isExposed = true;
  }

  /** The sum as bytes with straight alpha. The next exposure starts a new one. */
  develop(target?: Pixels): Pixels {
    this.bands.forEach((band, number) => this.colorsOf(band).set(this.sums[number]));
    this.isExposed = false;
    return this.toPixels(target);
  }

  /** An opaque picture has no plane of alpha. */
  private colorsOf(band: Band): Float32Array {
    band.enter(false);
    const [from, to] = [0, this.target.isOpaque ? 3 : 4].map((plane) => band.rowOf(plane, band.top));
    return sharedWorkspace().floats.subarray(from, to);
  }
}
