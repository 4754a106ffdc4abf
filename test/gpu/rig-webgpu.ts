import type { World } from 'iskra';
import type { Pixels } from 'iskra/raster';
import { webgpu } from 'iskra/webgpu';
import { type Rig, type Shot, shotOf } from './shot.js';

const KNOWN_TARGET = { format: 'rgba8unorm', depthFormat: 'depth24plus' } as const;
const LINEAR_TARGET = { ...KNOWN_TARGET, format: 'rgba8unorm-srgb' } as const;

export async function readTexture(device: GPUDevice, texture: GPUTexture): Promise<Pixels> {
  const { width, height } = texture;
  const bytesPerRow = Math.ceil((width * 4) / 256) * 256;
  const usage = GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ;
  const buffer = device.createBuffer({ size: bytesPerRow * height, usage });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const [rows, data] = [buffer.getMappedRange(), new Uint8Array(width * height * 4)];
  for (let y = 0; y < height; y++) data.set(new Uint8Array(rows, y * bytesPerRow, width * 4), y * width * 4);
  buffer.destroy();
  return { width, height, data };
}

export function webgpuRig(device: GPUDevice, backend = webgpu(device, KNOWN_TARGET)) {
  function render(world: World, { camera, background, wallDepth, ...options }: Shot): GPUTexture {
    const target = options.linear ? LINEAR_TARGET : KNOWN_TARGET;
    const size = [options.width, options.height];
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
    const color = device.createTexture({ size, format: target.format, usage });
    const depth = device.createTexture({ size, format: target.depthFormat, usage });
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [
        { view: color.createView(), clearValue: [...background], loadOp: 'clear', storeOp: 'store' },
      ],
      depthStencilAttachment: {
        view: depth.createView(),
        depthClearValue: wallDepth,
        depthLoadOp: 'clear',
        depthStoreOp: 'discard',
      },
    });
    backend.draw(world, pass, {
      ...camera,
      ...options,
      glClipSpace: true,
      ...(options.linear && { target }),
    });
    pass.end();
    device.queue.submit([encoder.finish()]);
    depth.destroy();
    return color;
  }

  return {
    backend,
    draw: (world, shot) => render(world, shotOf(shot)).destroy(),
    picture(world, shot) {
      const color = render(world, shotOf(shot));
      return readTexture(device, color).finally(() => color.destroy());
    },
  } satisfies Rig;
}
