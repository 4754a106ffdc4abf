import type { Blend } from '../../runtime/sprites.js';
import type { Drawing, Resource } from '../gpu/device.js';
import type { DrawSource } from '../gpu/shaders/sprites.js';
import type { WebGpuChannel } from './channel.js';
import { planCompaction } from './compaction.js';
import type { WebGpuDevice, WebGpuStore, WebGpuTexture } from './device.js';
import { BufferUsage } from './flags.js';
import { GrowingBuffer } from './growing-buffer.js';
import { compile, dispatch } from './shared.js';
import { drawShader, INDIRECT_OFFSET, markShader } from './wgsl.js';

/** The attachments of a render pass. */
export interface Target {
  readonly format: GPUTextureFormat;
  readonly depthFormat?: GPUTextureFormat;
  readonly sampleCount?: number;
}

export interface Variant extends Target {
  readonly depthTest: boolean;
  readonly depthWrite: boolean;
}

/** For premultiplied colour: the source's factor, and the target's for colour and for alpha. */
const FACTORS: Record<Blend, readonly [GPUBlendFactor, GPUBlendFactor, GPUBlendFactor]> = {
  alpha: ['one', 'one-minus-src-alpha', 'one-minus-src-alpha'],
  add: ['one', 'one', 'one'],
  screen: ['one', 'one-minus-src', 'one-minus-src-alpha'],
  multiply: ['dst', 'one-minus-src-alpha', 'one-minus-src-alpha'],
};

const keyOf = ({ format, depthFormat, sampleCount = 1, depthTest, depthWrite }: Variant): string =>
  [format, sampleCount, depthFormat && [depthFormat, depthTest, depthWrite]].join();

/** Lists the living of one emitter on the GPU, and draws them with one indirect call. */
export class WebGpuDrawProgram implements Resource {
  private readonly pipelines = new Map<string, GPURenderPipeline>();
  private readonly living: GrowingBuffer;
  private listedAt = -1;
  private group: GPUBindGroup | undefined;

  private constructor(
    private readonly owner: WebGpuDevice,
    private readonly module: GPUShaderModule,
    private readonly mark: GPUComputePipeline,
    private readonly blend: Blend,
  ) {
    this.living = new GrowingBuffer(owner.device, BufferUsage.indirect);
  }

  static async create(owner: WebGpuDevice, source: DrawSource): Promise<WebGpuDrawProgram> {
    const { device, shared, target } = owner;
    const [module, marking] = await Promise.all([
      compile(device, source.label, drawShader(source)),
      compile(device, source.label, markShader(source)),
      shared.ready,
    ]);
    const program = new WebGpuDrawProgram(
      owner,
      module,
      await shared.createPipeline(marking, shared.compactionLayout),
      source.blend,
    );
    const usual = { ...target, depthTest: true, depthWrite: false };
    program.pipelines.set(keyOf(usual), await device.createRenderPipelineAsync(program.describe(usual)));
    return program;
  }

  /** Does nothing if the particles are as they were, as for a second camera. */
  listLiving({ channel, list, store, texture }: Drawing, getPass: () => GPUComputePassEncoder): void {
    const { revision, buffer } = channel as WebGpuChannel;
    if (this.listedAt === revision) return;
    this.listedAt = revision;
    const { device, shared } = this.owner;
    const { header, words, threads } = planCompaction(list);
    const living = this.living.withRoomFor(words * 4);
    device.queue.writeBuffer(living, 0, header);
    const buffers = [buffer, (store as WebGpuStore | undefined)?.buffer ?? shared.blank, living].map(
      (buffer) => ({ buffer }),
    );
    this.group = shared.bind(shared.drawLayout, ...buffers, (texture as WebGpuTexture).view, shared.sampler);
    const pass = getPass();
    pass.setBindGroup(0, shared.bind(shared.compactionLayout, ...buffers));
    [this.mark, ...shared.compaction].forEach((pipeline, i) => {
      pass.setPipeline(pipeline);
      dispatch(pass, threads[i]);
    });
  }

  draw(pass: GPURenderPassEncoder | GPURenderBundleEncoder, variant: Variant): void {
    const key = keyOf(variant);
    const pipeline =
      this.pipelines.get(key) ?? this.owner.device.createRenderPipeline(this.describe(variant));
    this.pipelines.set(key, pipeline);
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, this.group ?? null);
    pass.drawIndexedIndirect(this.living.withRoomFor(0), INDIRECT_OFFSET);
  }

  dispose(): void {
    this.living.dispose();
  }

  private describe({
    format,
    depthFormat,
    sampleCount = 1,
    depthTest,
    depthWrite,
  }: Variant): GPURenderPipelineDescriptor {
    const { module, owner } = this;
    const [srcFactor, dstFactor, alphaFactor] = FACTORS[this.blend];
    const blend: GPUBlendState = {
      color: { srcFactor, dstFactor },
      alpha: { srcFactor: 'one', dstFactor: alphaFactor },
    };
    return {
      label: module.label,
      layout: owner.device.createPipelineLayout({
        bindGroupLayouts: [owner.shared.drawLayout, owner.shared.sceneLayout],
      }),
      vertex: { module, entryPoint: 'place' },
      fragment: { module, entryPoint: 'shade', targets: [{ format, blend }] },
      multisample: { count: sampleCount },
      depthStencil: depthFormat && {
        format: depthFormat,
        depthWriteEnabled: depthWrite,
        depthCompare: depthTest ? 'less-equal' : 'always',
      },
    };
  }
}
