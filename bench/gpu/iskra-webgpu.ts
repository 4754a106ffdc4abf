import type { World } from 'iskra';
import { webgpu } from 'iskra/webgpu';
import type { Workload } from '../contenders/contender.js';
import { powerPreference, requestRoomyDevice } from './adapter.js';
import { SIDE, type CreateGpuContender, type GpuContender } from './contender.js';
import { camera, iskra } from './iskra.js';
import { createCanvas, webgpuSurface } from './surfaces.js';

/** What Babylon gives its canvas. */
const depthFormat = 'depth32float';
const size = [SIDE, SIDE];
const targetUsage = () => GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;

export const iskraOnWebgpu: CreateGpuContender = async (workload) => {
  const device = await requestRoomyDevice((await navigator.gpu.requestAdapter({ powerPreference }))!);
  const context = createCanvas().getContext('webgpu') as GPUCanvasContext;
  context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat(), usage: targetUsage() });
  return drawingInto(device, () => context.getCurrentTexture(), workload);
};

export function iskraOffscreen(device: GPUDevice, workload: Workload): Promise<GpuContender> {
  const texture = device.createTexture({ size, format: 'rgba8unorm', usage: targetUsage() });
  return drawingInto(device, () => texture, workload);
}

function drawingInto(device: GPUDevice, target: () => GPUTexture, workload: Workload): Promise<GpuContender> {
  const backend = webgpu(device, { format: target().format, depthFormat });
  const usage = GPUTextureUsage.RENDER_ATTACHMENT;
  const depth = device.createTexture({ size, format: depthFormat, usage }).createView();
  const options = { ...camera, width: SIDE, height: SIDE, glClipSpace: true };

  function draw(world: World): void {
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [
        { view: target().createView(), clearValue: [0, 0, 0, 1], loadOp: 'clear', storeOp: 'store' },
      ],
      depthStencilAttachment: {
        view: depth,
        depthClearValue: 1,
        depthLoadOp: 'clear',
        depthStoreOp: 'store',
      },
    });
    backend.draw(world, pass, options);
    pass.end();
    device.queue.submit([encoder.finish()]);
  }
  return iskra({ name: 'webgpu', backend, surface: webgpuSurface(device, target), draw }, workload);
}
