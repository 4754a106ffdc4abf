import { shaderError } from '../gpu/shader-error.js';
import { quadIndices } from '../../codegen/shaders/sprites.js';
import { COMPACTION, COMPACTION_STAGES } from './compaction.js';
import { BufferUsage, ShaderStage } from './flags.js';
import { SceneBuffers } from './scene-buffers.js';
import { createStorage, destroyStorage, drawsFromTextures } from './storage.js';
import { THREADS_PER_ROW, WORKGROUP } from '../../codegen/wgsl.js';

export function dispatch(pass: GPUComputePassEncoder, threads: number): void {
  pass.dispatchWorkgroups(
    Math.ceil(Math.min(threads, THREADS_PER_ROW) / WORKGROUP),
    Math.ceil(threads / THREADS_PER_ROW),
  );
}

/** Rejects with the compiler's log and lines. */
export async function compile(device: GPUDevice, label: string, code: string): Promise<GPUShaderModule> {
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ label, code });
  const [{ messages }, error] = await Promise.all([module.getCompilationInfo(), device.popErrorScope()]);
  const errors = messages.filter(({ type }) => type === 'error');
  if (errors.length === 0 && !error) return module;
  const log =
    errors.map(({ lineNum, linePos, message }) => `${lineNum}:${linePos}: ${message}`).join('\n') ||
    String(error?.message);
  throw shaderError(
    label,
    log,
    code,
    errors.map(({ lineNum }) => lineNum),
  );
}

/** What all effects on one device use. */
export class Shared {
  readonly kernelLayout: GPUBindGroupLayout;
  readonly compactionLayout: GPUBindGroupLayout;
  readonly drawLayout: GPUBindGroupLayout;
  readonly sceneLayout: GPUBindGroupLayout;
  /** For a draw program with this many textures, each followed by its sampler. */
  readonly texturesLayout: (count: number) => GPUBindGroupLayout;
  readonly indices: GPUBuffer;
  /** Stands in for a store that a pass does not use. */
  readonly blank: GPUBuffer;
  readonly scenes: SceneBuffers;
  readonly drawsFromTextures: boolean;
  readonly ready: Promise<void>;
  compaction: readonly GPUComputePipeline[] = [];

  constructor(private readonly device: GPUDevice) {
    const layoutOf = (
      visibility: number,
      ...entries: Omit<GPUBindGroupLayoutEntry, 'binding' | 'visibility'>[]
    ): GPUBindGroupLayout =>
      device.createBindGroupLayout({
        entries: entries.map((entry, binding) => ({ ...entry, binding, visibility })),
      });
    const read = { buffer: { type: 'read-only-storage' } } as const;
    const write = { buffer: { type: 'storage' } } as const;
    this.kernelLayout = layoutOf(ShaderStage.compute, read, write, write, {
      buffer: { ...read.buffer, hasDynamicOffset: true },
    });
    this.compactionLayout = layoutOf(ShaderStage.compute, read, read, write);
    this.drawsFromTextures = drawsFromTextures(device);
    const drawn = this.drawsFromTextures ? ({ texture: { sampleType: 'uint' } } as const) : read;
    this.drawLayout = layoutOf(ShaderStage.vertex | ShaderStage.fragment, drawn, drawn, drawn);
    this.texturesLayout = (count) =>
      layoutOf(
        ShaderStage.fragment,
        ...Array.from({ length: count * 2 }, (_, i) => (i & 1 ? { sampler: {} } : { texture: {} })),
      );
    this.sceneLayout = layoutOf(ShaderStage.vertex | ShaderStage.fragment, {
      buffer: { hasDynamicOffset: true },
    });

    this.blank = createStorage(device, 16);
    const indices = quadIndices();
    this.indices = device.createBuffer({
      size: indices.byteLength,
      usage: BufferUsage.index | BufferUsage.copyTarget,
    });
    device.queue.writeBuffer(this.indices, 0, indices);

    this.scenes = new SceneBuffers(device, this.sceneLayout);
    this.ready = this.buildCompaction();
  }

  bind(layout: GPUBindGroupLayout, ...resources: GPUBindingResource[]): GPUBindGroup {
    return this.device.createBindGroup({
      layout,
      entries: resources.map((resource, binding) => ({ binding, resource })),
    });
  }

  createPipeline(
    module: GPUShaderModule,
    layouts: GPUBindGroupLayout | GPUBindGroupLayout[],
    entryPoint = 'main',
  ): Promise<GPUComputePipeline> {
    const { device } = this;
    const descriptor = {
      label: module.label,
      layout: device.createPipelineLayout({ bindGroupLayouts: [layouts].flat() }),
      compute: { module, entryPoint },
    };
    return device.createComputePipelineAsync(descriptor);
  }

  dispose(): void {
    this.indices.destroy();
    destroyStorage(this.blank);
    this.scenes.dispose();
  }

  private async buildCompaction(): Promise<void> {
    const module = await compile(this.device, 'compaction', COMPACTION);
    this.compaction = await Promise.all(
      COMPACTION_STAGES.map((stage) => this.createPipeline(module, this.compactionLayout, stage)),
    );
  }
}

/** What channels and programs need of the `WebGpuDevice` that made them. */
export interface Owner {
  readonly device: GPUDevice;
  readonly shared: Shared;
}
