import { needsDepth } from '../../../plan/opaque.js';
import type { WebGPUBackend } from '../../../entries/webgpu.js';
import { TAKEN, Unavailable, type Painter } from './painter.js';
import { configure, contextOf, renderTo, requestDevice, retire } from './webgpu-device.js';

/** More losses than this within the window mean that the effect itself brings the device down. */
const MOST_LOSSES = 5;
const LOSS_WINDOW_MS = 60_000;

const depthFormat = 'depth24plus';
const RENDER_ATTACHMENT = 16;

export async function openWebgpu(canvas: HTMLCanvasElement): Promise<Painter> {
  const device = await requestDevice();
  try {
    const context = contextOf(canvas);
    if (!context) throw new Unavailable(TAKEN);
    const { webgpu } = await import('../../../entries/webgpu.js');
    return createPainter(context, device, webgpu(device));
  } catch (error) {
    retire(device);
    throw error;
  }
}

function createPainter(context: GPUCanvasContext, device: GPUDevice, backend: WebGPUBackend): Painter {
  let isLost = false;
  let isDisposed = false;
  let losses: number[] = [];
  let depth: GPUTexture | undefined;

  function depthFor({ width, height } = context.getCurrentTexture()): GPUTexture {
    if (depth?.width === width && depth.height === height) return depth;
    depth?.destroy();
    return (depth = device.createTexture({
      size: [width, height],
      format: depthFormat,
      usage: RENDER_ATTACHMENT,
    }));
  }

  function adopt(): void {
    configure(context, device);
    isLost = false;
    depth = undefined;
    device.lost.then(recover).catch((error) => painter.listener?.failed(error));
  }

  async function recover({ message }: GPUDeviceLostInfo): Promise<void> {
    if (isDisposed) return;
    isLost = true;
    const now = performance.now();
    losses = [...losses.filter((time) => now - time < LOSS_WINDOW_MS), now];
    if (losses.length > MOST_LOSSES) throw new Error(`the WebGPU device is lost again and again: ${message}`);
    device = await requestDevice();
    if (isDisposed) return retire(device);
    await backend.restore(device);
    if (isDisposed) return;
    adopt();
    painter.listener?.restored();
  }

  const painter: Painter = {
    name: 'webgpu',
    backend,
    get isLost() {
      return isLost;
    },
    paint(world, { view, projection }, viewport, [red, green, blue, alpha]) {
      const target = needsDepth(world)
        ? ({ format: navigator.gpu.getPreferredCanvasFormat(), depthFormat } as const)
        : undefined;
      renderTo(
        context,
        device,
        [red * alpha, green * alpha, blue * alpha, alpha],
        (pass) =>
          backend.draw(world, pass, {
            view,
            projection,
            ...viewport,
            glClipSpace: true,
            opaque: alpha === 1,
            target,
          }),
        target && depthFor(),
      );
    },
    finished: () => device.queue.onSubmittedWorkDone(),
    dispose() {
      isDisposed = true;
      backend.dispose();
      context.unconfigure();
      retire(device);
    },
  };
  adopt();
  return painter;
}
