import type { Quad } from './quad.js';

/** Numbers to an edge: its upper end's x and y, its lower end's y, dx/dy, and +1 if the inside is to its right. */
const EDGE_SIZE = 5;

/**
 * The exact area of each pixel that a quad covers, a row at a time. Every edge adds or takes away the
 * area to its right, so a quad keeps its energy at any size and angle, however far below a pixel.
 */
export class Coverage {
  /** The quad touches rows `top` up to `bottom`. */
  top = 0;
  bottom = 0;
  /** The scanned row is covered from column `left` up to `right`, by `areas[x]` at column x. */
  left = 0;
  right = 0;
  readonly areas: Float64Array;
  /** x and y of each corner, in order round the outline. */
  readonly corners = new Float64Array(8);

  /** How much more of each pixel is covered than of the one to its left. All zero between scans. */
  private readonly steps: Float64Array;
  private readonly edges = new Float64Array(4 * EDGE_SIZE);

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.areas = new Float64Array(width);
    this.steps = new Float64Array(width + 1);
  }

  /** False if the quad is off the picture, has no area or is not finite. */
  outline({ centerX, centerY, rightX, rightY, downX, downY }: Quad): boolean {
    const { width, height, corners } = this;
    const reachX = Math.abs(rightX) + Math.abs(downX);
    const reachY = Math.abs(rightY) + Math.abs(downY);
    const winding = rightX * downY - rightY * downX;
    const inView =
      centerX + reachX > 0 && centerX - reachX < width && centerY + reachY > 0 && centerY - reachY < height;
    if (!inView || winding === 0 || !Number.isFinite(winding)) return false;
    this.top = Math.max(0, centerY - reachY) | 0;
    this.bottom = Math.ceil(Math.min(height, centerY + reachY)) | 0;

    for (let i = 0; i < 4; i++) {
      const across = i < 2 ? -1 : 1;
      const along = i === 0 || i === 3 ? -1 : 1;
      corners[i * 2] = centerX + across * rightX + along * downX;
      corners[i * 2 + 1] = centerY + across * rightY + along * downY;
    }
    this.trace(winding > 0);
    return true;
  }

  /** As `outline`, for any four `corners`. Areas are negative where they run clockwise on screen. */
  outlineCorners(): boolean {
    const { width, height, corners: c } = this;
    const left = Math.min(c[0], c[2], c[4], c[6]);
    const right = Math.max(c[0], c[2], c[4], c[6]);
    const top = Math.min(c[1], c[3], c[5], c[7]);
    const bottom = Math.max(c[1], c[3], c[5], c[7]);
    const inView = right > 0 && left < width && bottom > 0 && top < height;
    if (!inView || !Number.isFinite(right - left + bottom - top)) return false;
    this.top = Math.max(0, top) | 0;
    this.bottom = Math.ceil(Math.min(height, bottom)) | 0;
    this.trace(true);
    return true;
  }

  private trace(counterClockwise: boolean): void {
    const { corners, edges } = this;
    for (let i = 0; i < 4; i++) {
      const from = i * 2;
      const to = (from + 2) & 7;
      const descends = corners[to + 1] > corners[from + 1];
      const upper = descends ? from : to;
      const lower = descends ? to : from;
      const at = i * EDGE_SIZE;
      edges[at] = corners[upper];
      edges[at + 1] = corners[upper + 1];
      edges[at + 2] = corners[lower + 1];
      edges[at + 3] = (corners[lower] - corners[upper]) / (corners[lower + 1] - corners[upper + 1]);
      edges[at + 4] = descends === counterClockwise ? 1 : -1;
    }
  }

  /** Measures row `y`. False if none of it is covered. */
  scan(y: number): boolean {
    const { width, edges, steps, areas } = this;
    let left = width;
    let right = 0;
    for (let at = 0; at < edges.length; at += EDGE_SIZE) {
      const edgeTop = edges[at + 1];
      const top = Math.max(edgeTop, y);
      const bottom = Math.min(edges[at + 2], y + 1);
      if (bottom <= top) continue;
      const xTop = edges[at] + (top - edgeTop) * edges[at + 3];
      const xBottom = edges[at] + (bottom - edgeTop) * edges[at + 3];
      const x0 = Math.min(xTop, xBottom);
      const x1 = Math.max(xTop, xBottom);
      const first = x0 <= 0 ? 0 : x0 >= width ? width : x0 | 0;
      const end = x1 <= 0 ? 0 : x1 >= width ? width : Math.ceil(x1) | 0;
      const rise = (bottom - top) * edges[at + 4];

      // In a column that the edge crosses, the area to its right is a trapezium and a rectangle.
      let previous = 0;
      for (let x = first; x < end; x++) {
        const enter = Math.max(x0, x);
        const leave = Math.min(x1, x + 1);
        const trapezium = leave > enter ? ((leave - enter) * ((enter + leave) / 2 - x0)) / (x1 - x0) : 0;
        const area = rise * (trapezium + x + 1 - leave);
        steps[x] += area - previous;
        previous = area;
      }
      steps[end] += rise - previous;
      if (first < left) left = first;
      if (end > right) right = end;
    }

    let area = 0;
    for (let x = left; x < right; x++) {
      areas[x] = area += steps[x];
      steps[x] = 0;
    }
    steps[right] = 0;
    this.left = left;
    this.right = right;
    return left < right;
  }
}
