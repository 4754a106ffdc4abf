// What copying uses of `WebGPURenderer`'s WebGPU back end, from r170 on.
import type { Object3D, Vector4 } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import { reach, nothingBound } from '../internals.js';

interface Context {
  /** Null for the canvas. */
  readonly textures: readonly object[] | null;
  readonly depthTexture: object | null;
  readonly depth: boolean;
  readonly stencil: boolean;
  readonly activeCubeFace: number;
  readonly activeMipmapLevel: number;
  readonly viewport: boolean;
  readonly viewportValue: Vector4 & { readonly minDepth: number; readonly maxDepth: number };
  readonly scissor: boolean;
  readonly scissorValue: Vector4;
}

interface Occlusion {
  lastOcclusionObject?: (Object3D & { occlusionTest?: boolean }) | null;
  occlusionQueryIndex: number;
}

interface PassData extends Occlusion {
  readonly descriptor: Omit<GPURenderPassDescriptor, 'colorAttachments'> & {
    colorAttachments: GPURenderPassColorAttachment[];
  };
  readonly encoder: GPUCommandEncoder;
  readonly renderBundles: GPURenderBundle[];
  currentPass: GPURenderPassEncoder;
  currentSets: object;
  currentStencilRef: number;
}

interface Backend {
  get(context: Context): PassData;
  get(texture: object): { texture: GPUTexture; msaaTextures?: GPUTexture[] };
  readonly context: GPUCanvasContext;
  readonly textureUtils: { getDepthBuffer(depth: boolean, stencil: boolean): GPUTexture };
  readonly utils: { getSampleCountRenderContext(context: Context): number };
  getOcclusionData?(context: Context): Occlusion;
  _resetRenderContextData?(data: PassData): void;
}

/** The render pass that three has open. It holds good until the next call into three. */
export class OpenPass {
  private readonly backend: Backend;
  private readonly context: Context;
  private readonly data: PassData;

  constructor(renderer: WebGPURenderer) {
    this.backend = renderer.backend as unknown as Backend;
    this.context = reach(renderer, '_currentRenderContext');
    this.data = this.backend.get(this.context);
  }

  get viewport(): Vector4 {
    return this.context.viewportValue;
  }

  /** Resolved, if it is multisampled. */
  get color(): GPUTexelCopyTextureInfo | undefined {
    const { backend } = this;
    const { textures, activeCubeFace: z, activeMipmapLevel: mipLevel } = this.context;
    if (!textures) return { texture: backend.context.getCurrentTexture() };
    return textures[0] && { texture: backend.get(textures[0]).texture, origin: { z }, mipLevel };
  }

  /** The samples of the colour, where three does not resolve them. */
  get unresolvedColor(): GPUTextureView | undefined {
    const [{ view, resolveTarget }] = this.data.descriptor.colorAttachments;
    const isMultisampled = this.backend.utils.getSampleCountRenderContext(this.context) > 1;
    return isMultisampled && !resolveTarget ? (view as GPUTextureView) : undefined;
  }

  get depth(): GPUTexelCopyTextureInfo | undefined {
    const { backend } = this;
    const { textures, depth, stencil, depthTexture, activeCubeFace: face } = this.context;
    if (!depth) return undefined;
    if (!textures) return { texture: backend.textureUtils.getDepthBuffer(depth, stencil) };
    const own = backend.get(depthTexture as object);
    const texture = own.msaaTextures?.[face] ?? own.texture;
    return { texture, origin: { z: texture.depthOrArrayLayers > 1 ? face : 0 } };
  }

  /** To end it would lose what it has drawn. */
  get discards(): boolean {
    const { colorAttachments, depthStencilAttachment: other } = this.data.descriptor;
    return [colorAttachments[0]?.storeOp, other?.depthStoreOp, other?.stencilStoreOp].includes('discard');
  }

  /** Ends the pass, lends its encoder, and has three go on in a new pass. */
  interrupt(work: (encoder: GPUCommandEncoder) => void): void {
    this.end();
    try {
      work(this.data.encoder);
    } finally {
      this.resume();
    }
  }

  private end(): void {
    const { backend, context, data } = this;
    const { currentPass, renderBundles } = data;
    // three keeps what a `BundleGroup` draws for the end of the pass, but it is part of the scene.
    if (renderBundles.length) currentPass.executeBundles(renderBundles.splice(0));
    const occlusion = backend.getOcclusionData?.(context) ?? data;
    if (occlusion.lastOcclusionObject?.occlusionTest) {
      currentPass.endOcclusionQuery();
      occlusion.occlusionQueryIndex++;
      occlusion.lastOcclusionObject = null;
    }
    currentPass.end();
  }

  private resume(): void {
    const { backend, context, data } = this;
    const { colorAttachments, depthStencilAttachment: other, timestampWrites } = data.descriptor;
    const pass = (data.currentPass = data.encoder.beginRenderPass({
      ...data.descriptor,
      colorAttachments: colorAttachments.map((attachment) => ({ ...attachment, loadOp: 'load' as const })),
      depthStencilAttachment: other && {
        ...other,
        depthLoadOp: other.depthLoadOp && 'load',
        stencilLoadOp: other.stencilLoadOp && 'load',
      },
      timestampWrites: timestampWrites && { ...timestampWrites, beginningOfPassWriteIndex: undefined },
    }));
    data.currentSets = nothingBound();
    data.currentStencilRef = 0;
    backend._resetRenderContextData?.(data);
    const { viewportValue: view, scissorValue: scissor } = context;
    if (context.viewport) pass.setViewport(view.x, view.y, view.z, view.w, view.minDepth, view.maxDepth);
    if (context.scissor) pass.setScissorRect(scissor.x, scissor.y, scissor.z, scissor.w);
  }
}
