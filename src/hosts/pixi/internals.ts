// Every use of what PixiJS does not promise to keep is in this file.
import {
  CLEAR,
  STENCIL_MODES,
  VERSION,
  type Container,
  type Matrix,
  type Renderer,
  type WebGLRenderer,
  type WebGPURenderer,
} from 'pixi.js';
import type { Target } from '../../entries/webgpu.js';

const OLDEST_MINOR = 23;

export function checkVersion(version: string = VERSION): void {
  const [major, minor] = version.split('.').map(Number);
  if (major !== 8 || !(minor >= OLDEST_MINOR))
    throw new Error(`iskra/pixi needs PixiJS 8.${OLDEST_MINOR} or a later 8, but this is ${version}`);
}

export interface RendererEvents {
  renderStart(): void;
  postrender(): void;
  contextChange(): void;
  destroy(): void;
}

/** Gives a function that stops it. */
export function listen({ runners }: Renderer, events: RendererEvents): () => void {
  const listened = [runners.renderStart, runners.postrender, runners.contextChange, runners.destroy];
  const listener = {
    ...events,
    destroy: () => {
      // A runner cannot lose a listener while it calls them.
      listened.pop();
      events.destroy();
    },
  };
  for (const runner of listened) runner.add(listener);
  return () => listened.forEach((runner) => runner.remove(listener));
}

/** The size of what `render` was asked to fill, in Pixi's units. */
export function rootSize({ renderTarget }: Renderer): { width: number; height: number } {
  const { rootViewPort, rootRenderTarget } = renderTarget;
  const { resolution } = rootRenderTarget;
  return { width: rootViewPort.width / resolution, height: rootViewPort.height / resolution };
}

/** Unlike `getGlobalTransform`, this keeps the `transform` of a running `render`, which Pixi holds in the root. */
export function transformInRender(container: Container): Matrix {
  if (!container.parent) return container.localTransform.clone();
  container.updateLocalTransform();
  return transformInRender(container.parent).append(container.localTransform);
}

/** Pixi packs a colour as alpha, blue, green, red. */
const channel = (packed: number, i: number): number => ((packed >>> (i * 8)) & 255) / 255;

/** While `container` is drawn: writes the way from its coordinates to clip space, and gives what a sprite would get. */
export function place(
  renderer: Renderer,
  container: Container,
  toClip: Matrix,
): { tint: number[]; pixelRatio: number } {
  const { projectionMatrix, worldTransformMatrix, worldColor, offset } =
    renderer.globalUniforms.globalUniformData;
  toClip
    .appendFrom(container.groupTransform, worldTransformMatrix)
    .translate(-offset.x, -offset.y)
    .prepend(projectionMatrix);
  // The root of a render group has its own colour in the group's already.
  const ownColor = container.renderGroup ? 0xffffffff : container.groupColorAlpha;
  return {
    tint: [0, 1, 2, 3].map((i) => channel(worldColor, i) * channel(ownColor, i)),
    pixelRatio: renderer.renderTarget.renderTarget.resolution,
  };
}

/** Gives what is being drawn into an empty depth buffer. */
export function clearDepth(renderer: Renderer): void {
  const { renderTarget, stencil } = renderer as WebGPURenderer;
  const { stencilMode, stencilReference } = renderTarget.getGpuRenderTarget(renderTarget.renderTarget);
  renderTarget.ensureDepthStencil();
  renderTarget.clear(undefined, CLEAR.DEPTH);
  if (!('gpu' in renderer)) return;
  // That began a new pass, which has to be told of a mask again.
  (renderer as WebGPURenderer).pipeline.setRenderTarget(renderTarget.renderTarget);
  stencil.setStencilMode(stencilMode, stencilReference);
}

/** Sets again what a draw with `preserveState: false` changed behind Pixi's cache. */
export function restoreGlState({ gl, state }: WebGLRenderer): void {
  state.setBlendMode('none');
  state.setBlendMode('normal');
  state.setDepthMask(state.depthMaskEnabled);
  gl.depthFunc(gl.LESS);
}

export function canvasTarget({ view }: WebGPURenderer): Target {
  const { format, antialias } = view.renderTarget.colorTexture;
  return { format, sampleCount: antialias ? 4 : 1 };
}

const STENCIL_TESTS: Partial<Record<STENCIL_MODES, GPUCompareFunction>> = {
  [STENCIL_MODES.MASK_ACTIVE]: 'equal',
  [STENCIL_MODES.INVERSE_MASK_ACTIVE]: 'not-equal',
};

/** Lends out the render pass that Pixi is recording. */
export function borrowPass(
  { encoder, pipeline, renderTarget }: WebGPURenderer,
  draw: (
    pass: GPURenderPassEncoder | GPURenderBundleEncoder,
    surface: { target: Target; width: number; height: number },
  ) => void,
): void {
  const { colorFormats, depthStencilFormat, sampleCount } = pipeline.getBundleDescriptor();
  const [format] = colorFormats as GPUTextureFormat[];
  const stencilTest = STENCIL_TESTS[renderTarget.getGpuRenderTarget(renderTarget.renderTarget).stencilMode];
  const { width, height } = renderTarget.viewport;
  const target = { format, depthFormat: depthStencilFormat, sampleCount, stencilTest };
  draw(encoder.renderPassEncoder, { target, width, height });
  // This makes Pixi forget what it had bound.
  encoder.executeBundle([]);
}
