import type { Backend } from 'iskra';
import { BACKENDS, choosePainter, messageOf, type Painter, type World } from 'iskra/tools';
import { toast } from '../../ui/index.js';
import { loadScene } from '../scene/load.js';
import { wants3d } from '../scene/settings.js';
import { refusals, renderer, RENDERERS, type Renderer } from '../settings.js';
import type { Drawer, SimulationProxy } from './simulation-proxy.js';
import { openTerminal } from './terminal.js';

/** A canvas keeps its first kind of context, so each renderer has its own. */
export interface Surface {
  readonly renderer: Renderer;
  readonly canvas: HTMLCanvasElement;
  readonly painter: Omit<Painter, 'name'>;
  /** Absent where the CPU draws. */
  readonly gpu: Drawer | undefined;
  /** On the 3D stage: the layer's world, in which every revision plays. */
  readonly world?: World;
  /** A real graphics card draws it. */
  readonly isFast: boolean;
  proxy?: SimulationProxy;
}

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
let hasCard = false;

const release = (gl: WebGL2RenderingContext | null): void =>
  gl?.getExtension('WEBGL_lose_context')?.loseContext();

function refuse(name: Renderer, reason: string): void {
  refusals.value = { ...refusals.value, [name]: reason };
}

/** Where the GPU is only emulated, the CPU draws as fast, and has no shaders to wait for. */
function chooseRenderer(): void {
  const works = (name: Renderer): boolean => !refusals.value[name];
  renderer.value = (hasCard && BACKENDS.find(works)) || 'canvas';
}

/** Finds out what this browser can do. A renderer may still refuse when it is opened. */
export async function probeRenderers(): Promise<void> {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  if (gl) hasCard = !SOFTWARE.test(String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)));
  else refuse('webgl2', 'this browser gives no WebGL2 context');
  release(gl);
  if (!hasCard) chooseRenderer();

  if (!navigator.gpu)
    refuse('webgpu', isSecureContext ? 'this browser has no WebGPU' : 'it needs https or localhost');
  else if (!(await navigator.gpu.requestAdapter().catch(() => null)))
    refuse('webgpu', 'this browser offers no adapter');
  if (!renderer.value) chooseRenderer();
}

/** Its back end simulates on the GPU too. */
export const isGpu = (name: Renderer): boolean => name === 'webgl2' || name === 'webgpu';

async function openSurface(name: Renderer, isScene: boolean): Promise<Surface> {
  const canvas = document.createElement('canvas');
  canvas.role = 'img';
  canvas.ariaLabel = `The effect, on ${RENDERERS[name]}`;
  if (isScene) {
    canvas.ariaLabel += ', on the 3D stage';
    const painter = await (await loadScene()).ScenePainter.open(canvas, isGpu(name), hasCard);
    return { renderer: name, canvas, painter, gpu: painter, world: painter.world, isFast: hasCard };
  }
  const painter = name === 'terminal' ? openTerminal(canvas) : await choosePainter(canvas, name);
  const gpu = 'drawing' in painter.backend ? (painter.backend as Backend & Drawer) : undefined;
  return { renderer: name, canvas, painter, gpu, isFast: Boolean(gpu) && hasCard };
}

/** If it cannot be opened, or fails later, the user is told and the settings move on to another. */
export async function openOrFallBack(
  name: Renderer,
  isScene: boolean,
  restored: () => void,
): Promise<Surface | undefined> {
  const failed = (error: unknown): undefined => {
    const reason = messageOf(error).replace(/^.*?is not available: /, '');
    toast(`${isScene ? 'The 3D stage' : RENDERERS[name]} is not available: ${reason}`, 'warning');
    if (isScene) return void (wants3d.value = false);
    refuse(name, reason);
    if (renderer.peek() === name) chooseRenderer();
  };
  const surface = await openSurface(name, isScene).catch(failed);
  if (surface) surface.painter.listener = { restored, failed };
  return surface;
}

export function closeSurface({ renderer, canvas, painter, proxy, world }: Surface): void {
  painter.listener = undefined;
  proxy?.remove();
  painter.dispose();
  // A page may have only a few contexts, and one that is merely dropped counts until it is collected.
  if (renderer === 'webgl2' || world) release(canvas.getContext('webgl2'));
  canvas.remove();
}
