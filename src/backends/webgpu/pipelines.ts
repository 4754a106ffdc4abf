import { BLEND_FACTORS } from '../../render/blending.js';
import type { DrawSource } from '../../codegen/shaders/sprites.js';
import { watched } from './faults.js';
import type { Owner } from './shared.js';
import { drawShader } from '../../codegen/wgsl.js';

/** The attachments of a render pass. */
export interface Target {
  readonly format: GPUTextureFormat;
  readonly depthFormat?: GPUTextureFormat;
  readonly sampleCount?: number;
  /** The colour attachments after the first, which are left as they are. */
  readonly otherFormats?: readonly GPUTextureFormat[];
  /** Nearer is greater in the depth buffer. */
  readonly reversedDepth?: boolean;
  /** Draws only where the pass's stencil reference compares so with the stencil. Default: everywhere. */
  readonly stencilTest?: GPUCompareFunction;
}

export interface Variant extends Target {
  readonly depthTest: boolean;
  readonly depthWrite: boolean;
  /** As in `DrawOptions`. */
  readonly unblended?: boolean | undefined;
  readonly attachment?: number | undefined;
  /** Its `keyOf`, where that is known. */
  key?: string;
}

export const keyOf = ({
  format,
  depthFormat,
  sampleCount = 1,
  otherFormats,
  reversedDepth = false,
  depthTest,
  depthWrite,
  stencilTest,
  unblended = false,
  attachment = 0,
}: Variant): string =>
  [
    format,
    otherFormats,
    sampleCount,
    unblended,
    attachment,
    depthFormat && [depthFormat, reversedDepth, depthTest, depthWrite, stencilTest],
  ].join();

/** The render pipelines of one draw program: one for each variant that it is drawn in. */
export class RenderPipelines {
  private readonly blending = new Map<string, GPURenderPipeline>();
  /** For the second pass of a distortion: see `finishDistortion`. */
  private readonly replacing = new Map<string, GPURenderPipeline>();

  constructor(
    private readonly owner: Owner,
    private readonly source: DrawSource,
    private readonly module: GPUShaderModule,
    /** What the shader ends with if it reads the scene. */
    private readonly copiesText: string,
    private readonly bindGroupLayouts: GPUBindGroupLayout[],
    private readonly meshLayout: GPUVertexBufferLayout[] | undefined,
  ) {}

  /** Builds a variant ahead of its first draw, which then need not wait. */
  async prepare(variant: Variant): Promise<void> {
    const { device } = this.owner;
    const key = keyOf(variant);
    this.blending.set(key, await device.createRenderPipelineAsync(this.describe(variant)));
    if (this.source.blend === 'distort')
      this.replacing.set(key, await device.createRenderPipelineAsync(this.describe(variant, true)));
  }

  get(variant: Variant, replaces: boolean): GPURenderPipeline {
    const key = variant.key ?? keyOf(variant);
    const pipelines = replaces ? this.replacing : this.blending;
    let pipeline = pipelines.get(key);
    if (!pipeline) pipelines.set(key, (pipeline = this.build(variant, replaces)));
    return pipeline;
  }

  private build(variant: Variant, replaces: boolean): GPURenderPipeline {
    const { device } = this.owner;
    return watched(device, 'validation', `the ${this.source.label} cannot use this target`, () =>
      device.createRenderPipeline(this.describe(variant, replaces)),
    );
  }

  describe(
    {
      format,
      depthFormat,
      sampleCount = 1,
      otherFormats = [],
      reversedDepth,
      depthTest,
      depthWrite,
      stencilTest,
      unblended,
      attachment = 0,
    }: Variant,
    replaces = false,
  ): GPURenderPipelineDescriptor {
    const { owner } = this;
    const code =
      attachment > 0 && drawShader(this.source, owner.shared.drawsFromTextures, attachment) + this.copiesText;
    const module = code ? owner.device.createShaderModule({ label: this.module.label, code }) : this.module;
    // A shadow map may have no colour attachment.
    const formats = format ? [format, ...otherFormats] : [];
    const [srcFactor, dstFactor, alphaFactor] = BLEND_FACTORS[this.source.blend];
    const blend: GPUBlendState = {
      color: {
        srcFactor,
        dstFactor,
        operation: this.source.blend === 'subtract' ? 'reverse-subtract' : 'add',
      },
      alpha: { srcFactor: 'one', dstFactor: alphaFactor },
    };
    return {
      label: module.label,
      layout: owner.device.createPipelineLayout({ bindGroupLayouts: this.bindGroupLayouts }),
      vertex: { module, entryPoint: 'place', buffers: this.meshLayout },
      fragment: {
        module,
        entryPoint: 'shade',
        constants: replaces ? { replaces: 1 } : {},
        targets: formats.map((format, i) =>
          i === attachment
            ? { format, blend: replaces || unblended ? undefined : blend }
            : { format, writeMask: 0 },
        ),
      },
      multisample: { count: sampleCount },
      depthStencil: depthFormat && {
        format: depthFormat,
        stencilFront: { compare: stencilTest },
        stencilBack: { compare: stencilTest },
        depthWriteEnabled: (depthWrite && this.source.blend !== 'distort') || this.source.blend === 'opaque',
        depthCompare: depthTest ? (reversedDepth ? 'greater-equal' : 'less-equal') : 'always',
      },
    };
  }
}
