import type { Camera } from 'iskra/raster';
import type { Size } from './pose.js';
import { between, dot, minus, scaled, sum, type Point } from './vectors.js';

/** To the right and down from the picture's corner. */
export type Pixel = readonly [x: number, y: number];

/** Under perspective, what is nearer to the eye than this is not drawn. */
const NEAREST = 0.01;

const times = (matrix: ArrayLike<number>, vector: Point): Point =>
  [0, 1, 2, 3].map((row) => vector.reduce((total, x, column) => total + x * matrix[4 * column + row], 0));

/** Goes between the world and the pixels of a picture, under any camera. */
export class Projection {
  /** The world's moves for a unit of the view to the right and up. A grid of characters stretches y. */
  private readonly across: readonly Point[];

  constructor(
    private readonly camera: Camera,
    private readonly size: Size,
  ) {
    const { view } = camera;
    const rows = [0, 1].map((row) => [view[row], view[4 + row], view[8 + row]]);
    this.across = rows.map((row) => scaled(row, 1 / dot(row, row)));
  }

  /** Undefined behind the eye, and for what is no number. */
  pixelOf(point: Point): Pixel | undefined {
    const clip = this.clipOf(point);
    return clip[3] > NEAREST / 2 && Number.isFinite(clip[0] + clip[1]) ? this.toPixel(clip) : undefined;
  }

  /** The point that shows at a pixel, and is as far away as `beside`. */
  pointAt([right, down]: Pixel, beside: Point): Point {
    const [x, y] = this.toPixel(this.clipOf(beside));
    return sum(beside, this.move(beside, right - x, down - y));
  }

  /** The move across the line of sight that takes a point so many pixels. */
  move(point: Point, right: number, down: number): Point {
    const { projection } = this.camera;
    const [, , , w] = this.clipOf(point);
    return sum(
      scaled(this.across[0], (2 * w * right) / (projection[0] * this.size.width)),
      scaled(this.across[1], (-2 * w * down) / (projection[5] * this.size.height)),
    );
  }

  /** The length that shows as one pixel, at a point. */
  pixelSizeAt(point: Point): number {
    return Math.hypot(...this.move(point, 0, 1));
  }

  /** For an SVG path. A line that passes the eye is cut off there. */
  pathOf(wire: readonly Point[]): string {
    if (!wire.every((point) => point.every(Number.isFinite))) return '';
    const depths = wire.map((point) => this.clipOf(point)[3] - NEAREST);
    const text = (point: Point): string => (this.pixelOf(point) ?? [0, 0]).map((x) => x.toFixed(1)).join(' ');
    const steps = wire.map((point, i) => {
      const [isSeen, wasSeen] = [depths[i] > 0, depths[i - 1] > 0];
      if (i === 0) return isSeen ? `M${text(point)}h0` : '';
      if (isSeen === wasSeen) return isSeen ? `L${text(point)}` : '';
      const cut = text(between(wire[i - 1], point, depths[i - 1] / (depths[i - 1] - depths[i])));
      return isSeen ? `M${cut}L${text(point)}` : `L${cut}`;
    });
    return steps.join('');
  }

  private toPixel([x, y, , w]: Point): Pixel {
    return [((1 + x / w) * this.size.width) / 2, ((1 - y / w) * this.size.height) / 2];
  }

  private clipOf([x, y, z]: Point): Point {
    return times(this.camera.projection, times(this.camera.view, [x, y, z, 1]));
  }
}

export const pixelsBetween = (a: Pixel, b: Pixel): number => Math.hypot(...minus(a, b));
