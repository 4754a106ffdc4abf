import { SCENE_WORDS } from '../../plan/draw.js';
import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import type { BatchDrawing, Pixels, SpriteBatch } from '../batches.js';
import type { Camera } from '../camera.js';
import { DrawOrder, type Run } from '../draw-order.js';
import { writeFog, type Fog } from '../fog.js';
import { writeLights } from '../lights/block.js';
import type { LightOptions } from '../lights/light.js';
import { checkMatrices, RecenteredCamera } from '../recenter.js';
import { Band, ROW_PADDING, type Background } from './band.js';
import { prepareJob, type Geometry } from './job.js';
import { toBytesKernel } from './kernels/to-bytes.js';
import { SCENE } from './layout.js';
import { drawParallelograms } from './parallelograms.js';
import { findReceivers } from './receivers.js';
import { checkCopies, copyColor, loadColor, loadDepth, type SceneCopies } from './scene-copies.js';
import { Triangles } from './triangles.js';
import { sharedWorkspace } from './workspace.js';

export interface DrawOptions extends LightOptions, SceneCopies {
  /** Device pixels to a CSS pixel, for sizes in `'pixels'`. 1 by default. */
  readonly pixelRatio?: number;
  /** The world's +y runs down the picture, so a positive rotation is clockwise. */
  readonly yDown?: boolean;
  /** None by default. */
  readonly fog?: Fog | null;
}

const BLACK: Background = [0, 0, 0, 1];
const CLEAR: Background = [0, 0, 0, 0];
const DEFAULTS: DrawOptions = {};
/** A larger picture is drawn in bands, so that the workspace stays small. 1920 × 1080 is one. */
const BAND_PIXELS = 2 ** 21;

const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_IMAGE_SIDE;
const isFraction = (value: number): boolean => value >= 0 && value <= 1;

const distorts = ({ blend }: SpriteBatch): boolean => blend === 'distort';

/** A picture that the programs of batches are drawn into. It starts out transparent. */
export class Picture {
  private readonly workspace = sharedWorkspace();
  /** @internal */
  protected readonly bands: Band[] = [];
  private readonly drawOrder = new DrawOrder();
  private readonly camera = new RecenteredCamera();
  private readonly triangles = new Triangles(this.workspace);
  /** @internal */
  protected readonly target = {
    isOpaque: false,
    hasDepth: false,
    hasFog: false,
    isOblique: false,
    hasSceneDepth: false,
    lightWords: 0,
  };
  /** It has one colour all over, so there is nothing to bend. */
  private isFlat = true;
  /** The job of each run of the present draw, and of each of its batches. */
  private readonly jobs: Geometry[] = [];
  private readonly jobsByOrder = new Map<Uint32Array | undefined, Geometry>();

  /** `drawingOf` says how a batch is drawn. */
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly drawingOf: (batch: SpriteBatch) => BatchDrawing,
  ) {
    if (!isSide(width) || !isSide(height)) {
      throw new RangeError(
        `A picture's sides must be whole numbers from 1 to 8,192; got ${width} x ${height}`,
      );
    }
    const rows = Math.floor(BAND_PIXELS / (width + ROW_PADDING));
    for (let top = 0; top < height; top += rows)
      this.bands.push(new Band(this.workspace, width, top, Math.min(height, top + rows)));
  }

  clear(background: Background = BLACK): void {
    if (background.length !== 4 || !background.every(isFraction)) {
      throw new RangeError(`A background must be four numbers from 0 to 1; got ${String(background)}`);
    }
    for (const band of this.bands) band.clear([...background]);
    this.target.isOpaque = background[3] === 1;
    this.target.hasDepth = false;
    this.isFlat = true;
  }

  /** Draws the batches in order, over what is there. */
  draw(batches: readonly SpriteBatch[], camera: Camera, options: DrawOptions = DEFAULTS): void {
    this.writeScene(camera, options);
    this.target.lightWords = writeLights(
      this.workspace.floats,
      SCENE / 4 + SCENE_WORDS.lights,
      options,
      camera,
      this.camera,
      options.yDown,
      batches,
      findReceivers,
    );
    this.workspace.tidy();
    this.takeCopies(options);
    let idle = 0;
    while (this.isFlat && idle < batches.length && distorts(batches[idle])) idle++;
    const runs = this.drawOrder.runsOf(idle ? batches.slice(idle) : batches, this.camera);
    this.prepare(runs);
    // Distortions in a row share a copy of the picture.
    for (let from = 0, to = 1; from < runs.length; from = to++) {
      const bends = distorts(runs[from].batch);
      while (to < runs.length && distorts(runs[to].batch) === bends) to++;
      if (bends) copyColor(this.workspace, this.bands, this.target.isOpaque);
      for (const band of this.bands) {
        band.enter(this.target.hasDepth);
        for (let i = from; i < to; i++) this.drawRun(this.jobs[i], runs[i]);
      }
      this.isFlat = false;
    }
  }

  /** The picture as bytes with straight alpha, written into `target` if there is one. */
  toPixels(target?: Pixels): Pixels {
    const { width, height, workspace } = this;
    const pixels = target ?? { width, height, data: new Uint8Array(width * height * 4) };
    if (pixels.width !== width || pixels.data.length !== width * height * 4) {
      throw new RangeError(`The target must be ${width} x ${height} pixels of RGBA, like the raster`);
    }
    const toBytes = toBytesKernel(workspace, this.target.isOpaque);
    this.writeViewport();
    for (const band of this.bands) {
      const length = (band.bottom - band.top) * width * 4;
      const address = workspace.room('bytes', length + ROW_PADDING * 4);
      band.enter(false);
      toBytes(address, 0, 1);
      pixels.data.set(new Uint8Array(workspace.floats.buffer, address, length), band.top * width * 4);
    }
    return pixels;
  }

  private writeViewport(): void {
    const { floats } = this.workspace;
    floats[SCENE / 4 + SCENE_WORDS.viewport] = this.width;
    floats[SCENE / 4 + SCENE_WORDS.viewport + 1] = this.height;
  }

  private writeScene(camera: Camera, { pixelRatio = 1, yDown, fog }: DrawOptions): void {
    if (!(pixelRatio > 0 && pixelRatio < Infinity))
      throw new RangeError(`pixelRatio must be a positive number; got ${pixelRatio}`);
    checkMatrices(camera);
    const { view, projection } = this.camera.aim(camera);
    const { floats } = this.workspace;
    for (let i = 0; i < 16; i++) {
      floats[SCENE / 4 + SCENE_WORDS.view + i] = view[i];
      floats[SCENE / 4 + SCENE_WORDS.projection + i] = projection[i];
    }
    floats[SCENE / 4 + SCENE_WORDS.pixelRatio] = pixelRatio;
    floats[SCENE / 4 + SCENE_WORDS.up] = yDown ? -1 : 1;
    writeFog(floats, SCENE / 4 + SCENE_WORDS.fogColor, fog);
    this.target.hasFog = !!fog;
    this.target.isOblique = !!(projection[2] || projection[6]);
    this.writeViewport();
  }

  private takeCopies(copies: SceneCopies): void {
    const { workspace, bands, target } = this;
    const { sceneColor, sceneDepth } = copies;
    checkCopies(copies, this.width, this.height);
    if (sceneColor) {
      this.clear(CLEAR);
      loadColor(workspace, bands, sceneColor);
      this.isFlat = false;
    }
    if (sceneDepth) loadDepth(workspace, bands, sceneDepth);
    target.hasSceneDepth = !!sceneDepth;
    target.hasDepth ||= target.hasSceneDepth;
  }

  private prepare(runs: readonly Run[]): void {
    const { workspace, jobs, jobsByOrder, target } = this;
    target.hasDepth ||= runs.some(({ batch }) => batch.blend === 'opaque');
    for (let i = 0, number = 0; i < runs.length; i++) {
      const { batch, order, start } = runs[i];
      if (start === 0) {
        const job = prepareJob(
          workspace,
          number++,
          batch,
          this.drawingOf(batch),
          order,
          target,
          this.camera.eye,
        );
        if (job.pipeline.vertex) this.triangles.reserve(job.mesh, job.programs);
        jobsByOrder.set(order, job);
      }
      jobs[i] = jobsByOrder.get(order) as Geometry;
    }
    jobs.length = runs.length;
    jobsByOrder.clear();
  }

  private drawRun(geometry: Geometry, { start, end }: Run): void {
    if (geometry.pipeline.vertex) this.triangles.draw(geometry, start, end);
    else drawParallelograms(this.workspace, geometry, start, end);
  }
}
