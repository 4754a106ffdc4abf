// Where sprites lie on screen, by their own vertex programs. So it holds for every way of drawing, under any camera.
import type { SpriteBatch } from '../../render/batches.js';
import type { Camera } from '../../render/camera.js';
import { RecenteredCamera } from '../../render/recenter.js';
import { prepareJob } from '../../render/raster/job.js';
import { SCENE, VERTEX } from '../../render/raster/layout.js';
import { drawingOf } from '../../render/raster/plain/drawing.js';
import { Raster } from '../../render/raster/raster.js';
import { Triangles } from '../../render/raster/triangles.js';
import { CORNER, SCENE_WORDS } from '../../plan/draw.js';
import { sharedWorkspace } from '../../render/raster/workspace.js';
import type { Run } from '../../codegen/spans/schedule.js';
import { checkTriangles } from '../drawing-limit.js';

/** Gets the x, y and w in clip space of a sprite's vertices, three numbers each. They hold good for the call. */
export type Visitor = (clip: Float32Array, batch: SpriteBatch) => void;

/** With a tilted near plane even billboards are triangles, and so have a kernel for their vertices. */
const AS_TRIANGLES = {
  isOpaque: true,
  hasDepth: true,
  isOblique: true,
  hasFog: false,
  hasSceneDepth: false,
  lightWords: 0,
};

/** A program pads its vertices, and snaps them to a grid. With pixels this much smaller, that hides no small motion. */
const FINER = 4096;

export class Vertices extends Triangles {
  private readonly raster: Raster;
  private readonly recentered = new RecenteredCamera();
  private batch!: SpriteBatch;
  private visit!: Visitor;
  private corners = new Float32Array(0);

  constructor(private readonly canvas: { width: number; height: number; pixelRatio?: number }) {
    super(sharedWorkspace());
    this.raster = new Raster(canvas.width, canvas.height);
  }

  /** Visits each sprite that is drawn, or segment of a strip, in the view or not. */
  forEach(batches: readonly SpriteBatch[], camera: Camera, visit: Visitor): void {
    checkTriangles(batches);
    // This gives the kernels their camera, and touches no pixel.
    this.raster.draw([], camera, { pixelRatio: this.canvas.pixelRatio });
    const { floats } = sharedWorkspace();
    for (const word of [SCENE_WORDS.viewport, SCENE_WORDS.viewport + 1, SCENE_WORDS.pixelRatio])
      floats[SCENE / 4 + word] *= FINER;
    const { eye } = this.recentered.aim(camera);
    this.visit = visit;
    for (const batch of batches) {
      const job = prepareJob(sharedWorkspace(), 0, batch, drawingOf(batch), undefined, AS_TRIANGLES, eye);
      this.batch = batch;
      this.corners = new Float32Array(3 * Math.floor(job.mesh.vertices.length / CORNER.words));
      this.reserve(job.mesh, job.programs);
      this.draw(job, 0, batch.count);
    }
  }

  protected override assemble(count: number): void {
    const { floats, integers, pitch, corners, batch } = this;
    const { job, pipeline, programs } = this.geometry;
    (pipeline.vertex as Run)(job, 0, count);
    const each = corners.length / 3;
    for (let first = 0; first < count; first += each) {
      let isDrawn = !(
        programs.primitive === 'strip' &&
        this.isClear(first) &&
        this.isClear(first + each - 1)
      );
      for (let corner = 0; isDrawn && corner < each; corner++) {
        const at = this.vertices + first + corner;
        const x = (corners[3 * corner] = floats[at + VERTEX.clip * pitch]);
        const y = (corners[3 * corner + 1] = floats[at + (VERTEX.clip + 1) * pitch]);
        const w = (corners[3 * corner + 2] = floats[at + (VERTEX.clip + 3) * pitch]);
        isDrawn = integers[at + VERTEX.visible * pitch] !== 0 && Number.isFinite(x + y + w);
      }
      if (isDrawn) this.visit(corners, batch);
    }
  }

  /** A strip's program leaves it to the pixels to show nothing. */
  private isClear(vertex: number): boolean {
    const { color } = this.batch;
    const { sprites, spriteBytes } = this.geometry;
    const sprite = (this.integers[this.sources + 2 * vertex] - sprites) / spriteBytes;
    return color[4 * sprite + 3] === 0;
  }
}

/** Left, bottom, right and top, where the picture runs from -1 to 1. Undefined if a vertex is behind the camera. */
export function boxOf(clip: Float32Array): number[] | undefined {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < clip.length; at += 3) {
    const w = clip[at + 2];
    if (!(w > 0)) return undefined;
    for (let axis = 0; axis < 2; axis++) {
      box[axis] = Math.min(box[axis], clip[at + axis] / w);
      box[axis + 2] = Math.max(box[axis + 2], clip[at + axis] / w);
    }
  }
  return box;
}

/** False only if all of the vertices lie beyond one side of the picture, or behind the camera. */
export function mayShow(clip: Float32Array): boolean {
  let beyond = 31;
  for (let at = 0; at < clip.length; at += 3) {
    const w = clip[at + 2];
    beyond &=
      +(clip[at] < -w) |
      (+(clip[at] > w) << 1) |
      (+(clip[at + 1] < -w) << 2) |
      (+(clip[at + 1] > w) << 3) |
      (+(w <= 0) << 4);
  }
  return beyond === 0;
}
