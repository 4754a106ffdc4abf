import type { World } from '../../runtime/world.js';
import { GpuBackend } from '../gpu/backend.js';
import { backdropOf, type Drawing } from '../gpu/device.js';
import type { DrawOptions } from '../gpu/scene-block.js';
import type { SceneCopies } from '../gpu/scene-copies.js';
import type { WorldSubset } from '../gpu/subset.js';
import { WebGpuDevice } from './device.js';
import { type WebGpuDrawProgram } from './draw-program.js';
import { Listing } from './listing.js';
import { keyOf, type Target, type Variant } from './pipelines.js';

export interface WebGPUDrawOptions extends DrawOptions, SceneCopies<GPUTexture> {
  /** The size of the pass's viewport, in device pixels. */
  readonly width: number;
  readonly height: number;
  /** The projection gives z in -1..1, as WebGL's and `frameView`'s do. Default: in 0..1. */
  readonly glClipSpace?: boolean;
  /** The pass's attachments, where they are not those that the back end was made for. */
  readonly target?: Target;
}

/** Takes z from -w..w to 0..w. */
function withDepthFromZero(projection: ArrayLike<number>): number[] {
  const changed = Array.prototype.slice.call(projection) as number[];
  for (let i = 2; i < changed.length; i += 4) changed[i] = (changed[i] + changed[i + 1]) / 2;
  return changed;
}

/** Simulates with compute passes, and draws into a render pass of the host's. */
export class WebGPUBackend extends GpuBackend<WebGpuDevice> {
  /** Records a world's draw calls into `pass`. Its output is premultiplied. Submit the pass before the next `update`. */
  draw(
    world: World | WorldSubset,
    pass: GPURenderPassEncoder | GPURenderBundleEncoder,
    options: WebGPUDrawOptions,
  ): void {
    if (!pass?.setPipeline || !options?.projection)
      throw new TypeError(
        'draw takes a world, a render pass, and options with a camera, a width and a height',
      );
    const {
      width,
      height,
      glClipSpace,
      depthTest = true,
      depthWrite = false,
      target = this.device.target,
    } = options;
    const aimed = glClipSpace ? { ...options, projection: withDepthFromZero(options.projection) } : options;
    const drawings = this.compose(world, aimed, width, height);
    if (drawings.length === 0) return;

    const { device, shared } = this.device;
    const listing = new Listing(device);
    try {
      for (const drawing of drawings)
        if (!drawing.range?.[0])
          (drawing.program as WebGpuDrawProgram).listLiving(drawing, options.view, world.time, listing);
    } finally {
      // Those that were listed before a failure count as done.
      listing.submit();
    }

    shared.scenes.bind(pass, (world as WorldSubset).world ?? world, this.scene.floats);
    const variant: Variant = {
      ...target,
      depthTest,
      depthWrite,
      unblended: options.unblended,
      attachment: options.attachment,
    };
    variant.key = keyOf(variant);
    const drawOne = ({ program, range }: Drawing): void =>
      (program as WebGpuDrawProgram).draw(pass, variant, range, options);
    const backdrop = backdropOf<WebGpuDrawProgram>(drawings, options);
    if (backdrop) backdrop.drawAll(drawings, drawOne, pass, variant);
    else drawings.forEach(drawOne);
  }

  /** Moves to a new device after the old one is lost. Every instance goes on from its own time. */
  restore(device: GPUDevice): Promise<void> {
    return (this.restored = this.rebuild(new WebGpuDevice(device, this.device.target, this.device.dialect)));
  }
}
