import { BACKDROP_PASSES, drawOnWhite, type BackdropPass } from '../gpu/backdrop.js';
import type { Drawing } from '../gpu/device.js';

const SHADER = `@vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
return vec4f(vec2f(f32(i & 1u), f32(i >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}
@fragment fn shade() -> @location(0) vec4f { return vec4f(1.0); }`;

const KEEP: GPUBlendComponent = { srcFactor: 'zero', dstFactor: 'one' };
const WHITEN: GPUBlendComponent = { srcFactor: 'one-minus-dst-alpha', dstFactor: 'one' };
const BLENDS: Record<BackdropPass, GPUBlendState> = {
  clamp: { color: KEEP, alpha: { operation: 'min', srcFactor: 'one', dstFactor: 'one' } },
  lay: { color: WHITEN, alpha: KEEP },
  lift: { color: { ...WHITEN, operation: 'reverse-subtract' }, alpha: KEEP },
};

/** The passes of gpu/backdrop.ts, on WebGPU. Their pipelines are like those that `describe` gives. */
export class WebGpuBackdrop<Target extends { readonly format: GPUTextureFormat }> {
  private readonly module: GPUShaderModule;
  private readonly pipelines = new Map<string, GPURenderPipeline[]>();

  constructor(
    private readonly device: GPUDevice,
    private readonly describe: (target: Target) => GPURenderPipelineDescriptor,
    usual: Target,
  ) {
    this.module = device.createShaderModule({ label: 'backdrop', code: SHADER });
    this.pipelinesFor(usual);
  }

  drawAll(
    drawings: readonly Drawing[],
    draw: (drawing: Drawing) => void,
    encoder: GPURenderPassEncoder | GPURenderBundleEncoder,
    target: Target,
  ): void {
    const pipelines = this.pipelinesFor(target);
    const cover = (pass: BackdropPass): void => {
      encoder.setPipeline(pipelines[BACKDROP_PASSES.indexOf(pass)]);
      encoder.draw(3);
    };
    drawOnWhite(drawings, draw, cover, target.format.endsWith('float'));
  }

  private pipelinesFor(target: Target): GPURenderPipeline[] {
    const key = JSON.stringify(target);
    const known = this.pipelines.get(key);
    if (known) return known;
    const { device, module } = this;
    const { fragment, multisample, depthStencil } = this.describe(target);
    const [, ...others] = fragment?.targets ?? [];
    const pipelines = BACKDROP_PASSES.map((pass) =>
      device.createRenderPipeline({
        layout: 'auto',
        vertex: { module, entryPoint: 'place' },
        fragment: {
          module,
          entryPoint: 'shade',
          targets: [{ format: target.format, blend: BLENDS[pass] }, ...others],
        },
        multisample,
        depthStencil: depthStencil && { ...depthStencil, depthWriteEnabled: false, depthCompare: 'always' },
      }),
    );
    this.pipelines.set(key, pipelines);
    return pipelines;
  }
}
