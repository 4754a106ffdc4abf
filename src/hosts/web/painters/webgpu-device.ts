import { Unavailable } from './painter.js';

export const contextOf = (canvas: HTMLCanvasElement): GPUCanvasContext | null =>
  canvas.getContext('webgpu') as GPUCanvasContext | null;

export function configure(context: GPUCanvasContext, device: GPUDevice): void {
  context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat(), alphaMode: 'premultiplied' });
}

/** Clears the canvas to a premultiplied colour, and lets `draw` add to the pass. */
export function renderTo(
  context: GPUCanvasContext,
  device: GPUDevice,
  clearValue: number[],
  draw?: (pass: GPURenderPassEncoder) => void,
  depth?: GPUTexture,
): void {
  const encoder = device.createCommandEncoder();
  const view = context.getCurrentTexture().createView();
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view, clearValue, loadOp: 'clear', storeOp: 'store' }],
    depthStencilAttachment: depth && {
      view: depth.createView(),
      depthClearValue: 1,
      depthLoadOp: 'clear',
      depthStoreOp: 'discard',
    },
  });
  draw?.(pass);
  pass.end();
  device.queue.submit([encoder.finish()]);
}

/** Firefox stops the page's animation frames for good if a device is destroyed with frames in flight. */
export function retire(device: GPUDevice): void {
  const destroy = (): void => device.destroy();
  device.queue.onSubmittedWorkDone().then(destroy, destroy);
}

/** Chromium then restarts its GPU connection, and gives no WebGL context meanwhile. */
const RECOVERY_MS = 250;
/** Kept for the page: to try again would also take down the WebGL contexts made since. */
let presentingFault: Error | undefined;

/** Some systems compute well but lose the device at its first canvas. A spare canvas finds that out. */
async function checkPresenting(device: GPUDevice): Promise<void> {
  const context = contextOf(Object.assign(document.createElement('canvas'), { width: 1, height: 1 }));
  if (!context) throw new Error('a canvas gives no WebGPU context');
  device.pushErrorScope('validation');
  configure(context, device);
  renderTo(context, device, [0, 0, 0, 0]);
  const fault = await Promise.race([device.lost, device.popErrorScope().catch((error: Error) => error)]);
  context.unconfigure();
  if (!fault) return;
  presentingFault = new Error(`the device cannot draw on a canvas (${fault.message})`);
  await new Promise((resolve) => setTimeout(resolve, RECOVERY_MS));
  throw presentingFault;
}

/** A device that has drawn on a canvas. */
export async function requestDevice(): Promise<GPUDevice> {
  let device: GPUDevice | undefined;
  try {
    if (!navigator.gpu) {
      throw new Error(isSecureContext ? 'this browser has no WebGPU' : 'WebGPU needs https or localhost');
    }
    if (presentingFault) throw presentingFault;
    const adapter = await navigator.gpu.requestAdapter();
    if (!adapter) throw new Error('this browser offers no adapter');
    const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
    device = await adapter.requestDevice({ requiredLimits: { maxBufferSize, maxStorageBufferBindingSize } });
    await checkPresenting(device);
    return device;
  } catch (cause) {
    if (device) retire(device);
    throw new Unavailable((cause as Error).message, { cause });
  }
}
