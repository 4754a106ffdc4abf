import type { Camera } from '../../render/camera.js';
import { writeFog, type Fog } from '../../render/fog.js';
import type { LightOptions } from '../../render/lights/light.js';
import { areFinite, checkMatrices, RecenteredCamera } from '../../render/recenter.js';
import type { Device } from './device.js';
import { SCENE } from '../../codegen/shaders/scene.js';
import { layOutBlock } from '../../codegen/shaders/std140.js';

export interface DrawOptions extends Camera, LightOptions {
  /** Device pixels to a CSS pixel, for sizes in `'pixels'`. Default: 1. */
  readonly pixelRatio?: number;
  /** Particles hide behind what the depth buffer holds. Default: true. */
  readonly depthTest?: boolean;
  /** Blended particles write depth too, as opaque ones do. Default: false. Texels with no alpha write none. */
  readonly depthWrite?: boolean;
  /** The target holds linear light, or is an sRGB format that converts. Default: it holds sRGB numbers. */
  readonly linear?: boolean;
  /** Every pixel of the target has an alpha of 1, which saves `multiply` two passes over all of it. Default: false. */
  readonly opaque?: boolean;
  /** A cell emitter's glyph is a unit square. Default: two units high, for the camera of `frameCells`. */
  readonly squareCells?: boolean;
  /** Straight sRGB red, green, blue and alpha, which multiply every particle's colour. Default: white. */
  readonly tint?: ArrayLike<number>;
  /** Multiplies sizes in world units, which a scale in `view` leaves as they are. Default: 1. */
  readonly sizeScale?: number;
  /** The far plane of a perspective camera, to have depth as three.js has it with `logarithmicDepthBuffer`. */
  readonly logDepthFar?: number;
  /** With it, depth is that of three.js's `WebGPURenderer` on WebGL2 as well. */
  readonly logDepthNear?: number;
  /** @internal Added to a distance over the near plane's, before its logarithm is taken. */
  readonly logDepthShift?: number;
  /** Default: none. */
  readonly fog?: Fog | null;
  /** @internal Sixteen numbers for a host's `grade`, which is called if the first is above 0, and encodes sRGB if the fourth is. */
  readonly grading?: readonly number[];
  /** @internal Pixels are written with no blending. */
  readonly unblended?: boolean;
  /** @internal The one colour attachment that is drawn to, or -1 for none. On WebGL2 the host sees to it. Default: 0. */
  readonly attachment?: number;
}

const WHITE = [1, 1, 1, 1];
const NO_GRADING = [0];
const NO_LOG_DEPTH = [0, 0, 0, 0];

const isPositive = (x: number): boolean => x > 0 && x < Infinity;

/** The formulas of three.js's two renderers, which differ. Neither applies to an orthographic camera. */
function logDepthOf(api: Device['name'], options: DrawOptions): number[] {
  const { projection, logDepthFar: far, logDepthNear } = options;
  if (far !== undefined && !isPositive(far))
    throw new RangeError(`logDepthFar must be above 0, but is ${far}`);
  if (far === undefined || projection[11] === 0) return NO_LOG_DEPTH;
  const isClassic = api === 'webgl2' && logDepthNear === undefined;
  const near = isClassic ? 1 : (logDepthNear ?? projection[14] / projection[10]);
  const shift = options.logDepthShift ?? +isClassic;
  const nearestZ = api === 'webgl2' ? -1 : 0;
  return [1 / near, shift, (1 - nearestZ) / Math.log2(far / near + shift), nearestZ];
}

export class SceneBlock {
  private readonly layout = layOutBlock(SCENE);
  readonly camera = new RecenteredCamera();
  readonly floats = new Float32Array(this.layout.size / 4);

  /** The first word of the fog and the lights. */
  readonly shading = this.layout.members.shading.offset / 4;

  set(member: keyof typeof SCENE, values: ArrayLike<number>, firstVec4 = 0): void {
    this.floats.set(values, this.layout.members[member].offset / 4 + firstVec4 * 4);
  }

  setOne(member: keyof typeof SCENE, value: number, word = 0): void {
    this.floats[this.layout.members[member].offset / 4 + word] = value;
  }

  /**
   * A flat camera, as `frameView` gives, has no near or far plane, so all depths are one to a depth buffer. This puts
   * its planes 1,024 heights of the view away, where 24 bits tell an eighth of a pixel in a thousand apart.
   */
  resolveDepth(projection: ArrayLike<number>): void {
    if (projection[11] || Math.abs(projection[10]) > 2 ** -39) return;
    // The middle of WebGPU's depths has half as much room on each side.
    const scale = Math.hypot(projection[1], projection[5]) / (projection[14] ? 4096 : 2048);
    this.set('projection', [0, 0, -scale], 2);
  }

  aim(api: Device['name'], options: DrawOptions, width: number, height: number): void {
    const { pixelRatio = 1, linear, tint = WHITE, sizeScale = 1 } = options;
    checkMatrices(options);
    if (!isPositive(pixelRatio) || !isPositive(width) || !isPositive(height)) {
      throw new RangeError(
        `the size and the pixel ratio must be above 0, but are ${width}×${height} and ${pixelRatio}`,
      );
    }
    if (!areFinite(tint, 4)) throw new RangeError('tint needs 4 finite numbers: red, green, blue and alpha');
    if (!(sizeScale >= 0 && sizeScale < Infinity))
      throw new RangeError(`sizeScale must be 0 or more, but is ${sizeScale}`);
    const camera = this.camera.aim(options);
    this.set('view', camera.view);
    this.set('projection', camera.projection);
    this.set('eye', camera.eye);
    this.setOne('viewport', width);
    this.setOne('viewport', height, 1);
    this.setOne('pixelRatio', pixelRatio);
    this.setOne('isLinear', linear ? 1 : 0);
    this.setOne('faintAlpha', linear && !options.grading?.[3] ? 0.5 : 0);
    this.setOne('sizeScale', sizeScale);
    for (let i = 0; i < 3; i++) {
      const x = tint[i];
      this.setOne('tint', Math.max(linear && x > 1 ? ((x + 0.055) / 1.055) ** 2.4 : x, 0), i);
    }
    this.setOne('tint', Math.max(Math.min(tint[3], 1), 0), 3);
    this.set('grading', options.grading ?? NO_GRADING);
    writeFog(this.floats, this.shading, options.fog);
    this.set('logDepth', logDepthOf(api, options));
  }
}
