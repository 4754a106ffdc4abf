// All that is used of three beyond its documented interface, and what differs between its versions.
import * as THREE from 'three';
import type { Material, Object3D, Vector4, WebGLRenderer } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import type { Target } from '../../backends/webgpu/pipelines.js';
import type { Output } from './painters/grading.js';
import type { Renderer } from './renderer.js';

const OLDEST = { WebGLRenderer: 160, WebGPURenderer: 170 };
const NEWEST_TESTED = 188;

export function checkVersion(renderer: Renderer, revision = THREE.REVISION): void {
  const kind = 'isWebGPURenderer' in renderer ? 'WebGPURenderer' : 'WebGLRenderer';
  const number = parseInt(revision);
  if (number >= OLDEST[kind]) return;
  const otherWay = number >= OLDEST.WebGLRenderer ? ', or use WebGLRenderer' : '';
  throw new Error(
    `iskra/three needs three 0.${OLDEST[kind]} or later for ${kind}, but this is r${revision}. Upgrade three${otherWay}`,
  );
}

/** To import it by name would break a build before r162. */
export const NEUTRAL_TONE_MAPPING = 7;

/** Likewise in a project that maps `three` to `three/webgpu`, which has no chunks. */
export const toneMappingChunk = (): string => THREE.ShaderChunk.tonemapping_pars_fragment;

export function reach<T>(owner: unknown, key: string): T {
  const value = (owner as Record<string, T> | undefined)?.[key];
  if (value !== undefined) return value;
  throw new Error(
    `iskra/three does not know this version of three (r${THREE.REVISION}): its renderer has no "${key}". Use three 0.${NEWEST_TESTED}`,
  );
}

/** A renderer's cache of the context's state. */
export interface GlState {
  setMaterial(material: Material, frontFaceCW: boolean, clippingPlanes: number): void;
}

export const stateOf = (renderer: Renderer): GlState =>
  reach('backend' in renderer ? renderer.backend : renderer, 'state');

/** In older versions a second `init` throws. */
export const hasStarted = (renderer: WebGPURenderer): boolean =>
  renderer.hasInitialized?.() ?? reach(renderer, '_initialized');

export const hasDevice = ({ backend }: WebGPURenderer): boolean => 'isWebGPUBackend' in backend;
export const deviceOf = ({ backend }: WebGPURenderer): GPUDevice => reach(backend, 'device');
export const glOf = ({ backend }: WebGPURenderer): WebGL2RenderingContext => reach(backend, 'gl');

export const isXrTarget = (target: THREE.RenderTarget | null): boolean =>
  target !== null && Reflect.get(target, 'isXRRenderTarget') === true;

/** In XR the canvas is a render target, but is tone-mapped and encoded all the same. */
export function outputSpaceOf(renderer: WebGLRenderer): string | undefined {
  const target = renderer.getRenderTarget();
  if (!target) return renderer.outputColorSpace;
  return isXrTarget(target) ? target.texture.colorSpace : undefined;
}

/** It had no "d" before r179. */
export const hasReversedDepth = ({ capabilities }: WebGLRenderer): boolean =>
  capabilities.reversedDepthBuffer ?? Reflect.get(capabilities, 'reverseDepthBuffer') === true;

interface Pipeline {
  readonly isDirectRenderPipeline?: boolean;
  readonly outputColorTransform: boolean;
  readonly outputNode: { readonly isRenderOutputNode?: boolean };
}

/** While a `DirectRenderPipeline` draws to the output, the renderer's own settings are off and it holds them. */
export function directOutputOf(renderer: WebGPURenderer): Output | undefined {
  const pipeline = (renderer.contextNode?.value as { renderPipeline?: Pipeline } | undefined)?.renderPipeline;
  if (!pipeline?.isDirectRenderPipeline) return undefined;
  const isOutput =
    renderer.isOutputTarget || Reflect.get(renderer.getRenderTarget() ?? {}, '_hasExternalTextures');
  if (!isOutput || !(pipeline.outputColorTransform || pipeline.outputNode.isRenderOutputNode))
    return undefined;
  return { toneMapping: reach(pipeline, '_toneMapping'), colorSpace: reach(pipeline, '_outputColorSpace') };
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

/** The draw function that `skipNextDraw` has taken away. */
let skipped: unknown;

function putDrawBack(this: Renderer): void {
  Reflect.set(this, drawKeyOf(this), skipped);
  skipped = undefined;
}

/** Skips the draw that follows `onBeforeRender`, so that three builds no program or binding for a stand-in. */
export function skipNextDraw(renderer: Renderer): void {
  const key = drawKeyOf(renderer);
  if (reach(renderer, key) !== putDrawBack) skipped = reach(renderer, key);
  Reflect.set(renderer, key, putDrawBack);
}

export interface RenderItem {
  readonly object: Object3D;
  readonly material: Material;
  readonly groupOrder: number;
  readonly renderOrder: number;
  group: unknown;
}

export interface RenderList {
  readonly opaque: RenderItem[];
  readonly transparent: RenderItem[];
  /** `WebGPURenderer` has them among the transparent. */
  readonly transmissive?: RenderItem[];
  sort(opaque: unknown, transparent: unknown, more: unknown): void;
}

export interface RenderLists {
  get(scene: unknown, key: unknown, more: unknown): RenderList;
}

export const renderListsOf = (renderer: Renderer): RenderLists =>
  reach(renderer, 'backend' in renderer ? '_renderLists' : 'renderLists');

const watched = new WeakSet<RenderLists | RenderList>();

/** Has each render list of a renderer changed, whenever it has been sorted, by a function that `prepare` makes for it. */
export function afterSorting(
  renderer: Renderer,
  prepare: (renderer: Renderer) => (list: RenderList) => void,
): void {
  const lists = renderListsOf(renderer);
  if (!watched.has(lists)) watchLists(lists, prepare.bind(undefined, renderer));
}

function watchLists(lists: RenderLists, prepare: () => (list: RenderList) => void): void {
  const get = lists.get.bind(lists);
  watched.add(lists);
  lists.get = (scene, key, more) => {
    const list = get(scene, key, more);
    if (!watched.has(list)) watchList(list, prepare());
    return list;
  };
}

function watchList(list: RenderList, change: (list: RenderList) => void): void {
  const sort = list.sort.bind(list);
  watched.add(list);
  list.sort = (opaque, transparent, more) => {
    sort(opaque, transparent, more);
    change(list);
  };
}

/** A `WebGPURenderer` can be told to leave out its opaque objects, or its transparent ones. */
export const drawsAllLists = (renderer: Renderer): boolean =>
  !('backend' in renderer) || (renderer.opaque !== false && renderer.transparent !== false);

export const isTransmissive = (
  material: Material & { transmission?: number; transmissionNode?: unknown },
): boolean => (material.transmission ?? 0) > 0 || Boolean(material.transmissionNode);

interface RenderContext {
  readonly viewportValue: Vector4;
  readonly textures: readonly unknown[] | null;
}

const contextOf = (renderer: WebGPURenderer): RenderContext => reach(renderer, '_currentRenderContext');

const viewport = new THREE.Vector4();

/** Of the viewport that is being rendered, in the pixels that sizes are given in. */
export function shorterSide(renderer: Renderer): number {
  const { width, height } =
    'backend' in renderer ? contextOf(renderer).viewportValue : renderer.getCurrentViewport(viewport);
  return Math.max(1, Math.min(width, height)) / renderer.getPixelRatio();
}

export function attachmentsOf(renderer: Renderer): number {
  if ('backend' in renderer) return contextOf(renderer).textures?.length ?? 1;
  const target = renderer.getRenderTarget();
  // Before r162, `texture` was the list.
  const textures = target?.textures ?? target?.texture;
  return Array.isArray(textures) ? textures.length : 1;
}

/** three's record of what it has bound in a pass, as it is for a new one. */
export const nothingBound = (): object => ({
  attributes: {},
  bindingGroups: [],
  pipeline: null,
  index: null,
});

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
  const [format, ...otherFormats] = context.textures?.map((texture) =>
    call<GPUTextureFormat>(reach(backend, 'utils'), 'getTextureFormatGPU', texture),
  ) ?? [ask<GPUTextureFormat>('getCurrentColorFormat')];
  const depthFormat = ask<GPUTextureFormat | undefined>('getCurrentDepthStencilFormat');
  // A shadow map may have no colours.
  if (!format && !depthFormat) return;
  const sampleCount = ask<number>('getSampleCountRenderContext');
  const data = call(backend, 'get', context);
  const target = { format, otherFormats, depthFormat, sampleCount, reversedDepth };
  const pass = reach<GPURenderPassEncoder>(data, 'currentPass');
  draw(pass, target, context.viewportValue);
  // Some versions, such as r180, keep a pass's pipeline in a second place.
  const pipelines = Reflect.get(backend, 'pipelineUtils') as
    { _activePipelines?: WeakMap<object, unknown> } | undefined;
  pipelines?._activePipelines?.delete(pass);
  Reflect.set(data as object, 'currentSets', nothingBound());
}
