// All that is used of three beyond its documented interface.
import { REVISION, type Material, type Vector4, type WebGLRenderer } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import type { Target } from '../../backends/webgpu/draw-program.js';
import type { Renderer } from './painter.js';

const TESTED_REVISION = 188;

function reach<T>(owner: unknown, key: string): T {
  const value = (owner as Record<string, T> | undefined)?.[key];
  if (value !== undefined) return value;
  throw new Error(
    `iskra/three does not know this version of three (r${REVISION}): its renderer has no "${key}". Use three 0.${TESTED_REVISION}`,
  );
}

/** A renderer's cache of the context's state. */
export interface GlState {
  setMaterial(material: Material, frontFaceCW: boolean, clippingPlanes: number): void;
}

export const stateOf = (renderer: Renderer): GlState =>
  reach('backend' in renderer ? renderer.backend : renderer, 'state');

export const hasDevice = ({ backend }: WebGPURenderer): boolean => 'isWebGPUBackend' in backend;
export const deviceOf = ({ backend }: WebGPURenderer): GPUDevice => reach(backend, 'device');
export const glOf = ({ backend }: WebGPURenderer): WebGL2RenderingContext => reach(backend, 'gl');

/** In XR the canvas is a render target, but is tone-mapped and encoded all the same. */
export function outputSpaceOf(renderer: WebGLRenderer): string | undefined {
  const target = renderer.getRenderTarget();
  if (!target) return renderer.outputColorSpace;
  return 'isXRRenderTarget' in target && target.isXRRenderTarget ? target.texture.colorSpace : undefined;
}

const drawKeyOf = (renderer: Renderer): string =>
  'backend' in renderer ? '_handleObjectFunction' : 'renderBufferDirect';

/** Fails at once, and not in the middle of a frame, on a version that lacks what will be needed. */
export function checkInternals(renderer: Renderer): void {
  reach(renderer, drawKeyOf(renderer));
  if (!('backend' in renderer)) return;
  for (const key of ['_renderObjectDirect', '_currentRenderContext']) reach(renderer, key);
  reach(renderer.backend, hasDevice(renderer) ? 'utils' : 'state');
}

/** `compileAsync` calls `onBeforeRender` too, with nothing to draw into. */
export const isCompiling = (renderer: Renderer): boolean =>
  'backend' in renderer && reach(renderer, drawKeyOf(renderer)) !== reach(renderer, '_renderObjectDirect');

/** Skips the draw that follows `onBeforeRender`, so that three builds no program or binding for a stand-in. */
export function skipNextDraw(renderer: Renderer): void {
  const key = drawKeyOf(renderer);
  const draw = reach(renderer, key);
  Reflect.set(renderer, key, () => Reflect.set(renderer, key, draw));
}

interface RenderContext {
  readonly viewportValue: Vector4;
  readonly textures: readonly unknown[] | null;
}

const contextOf = (renderer: WebGPURenderer): RenderContext => reach(renderer, '_currentRenderContext');

export const attachmentsOf = (renderer: Renderer): number =>
  ('backend' in renderer ? contextOf(renderer) : renderer.getRenderTarget())?.textures?.length ?? 1;

/** Lends the open render pass, and then has three forget what it had bound there. */
export function borrowPass(
  renderer: WebGPURenderer,
  draw: (pass: GPURenderPassEncoder, target: Target, viewport: Vector4) => void,
): void {
  const { backend, reversedDepthBuffer: reversedDepth } = renderer;
  const context = contextOf(renderer);
  const call = <T>(owner: unknown, key: string, argument: unknown): T =>
    reach<(argument: unknown) => T>(owner, key).call(owner, argument);
  const ask = <T>(key: string): T => call(reach(backend, 'utils'), key, context);
  const [format, ...otherFormats] = ask<GPUTextureFormat[]>('getCurrentColorFormats');
  if (!format) return;
  const depthFormat = ask<GPUTextureFormat | undefined>('getCurrentDepthStencilFormat');
  const sampleCount = ask<number>('getSampleCountRenderContext');
  const data = call(backend, 'get', context);
  const target = { format, otherFormats, depthFormat, sampleCount, reversedDepth };
  draw(reach(data, 'currentPass'), target, context.viewportValue);
  Reflect.set(data as object, 'currentSets', {
    attributes: {},
    bindingGroups: [],
    pipeline: null,
    index: null,
  });
}
