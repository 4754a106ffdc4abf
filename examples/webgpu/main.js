// A WebGPU program with its own scene and camera. Iskra draws into its render pass, behind and before its post.
import { createWorld } from 'iskra';
import { teardropFire } from 'iskra/presets';
import { webgpu } from 'iskra/webgpu';

const canvas = document.querySelector('canvas');
const device = await (await navigator.gpu?.requestAdapter())?.requestDevice();
if (!device) {
  canvas.replaceWith('This browser has no WebGPU.');
  throw new Error('no WebGPU');
}
const { width, height } = canvas;
const format = navigator.gpu.getPreferredCanvasFormat();
const depthFormat = 'depth24plus';
const context = canvas.getContext('webgpu');
context.configure({ device, format });
const depth = device.createTexture({
  size: [width, height],
  format: depthFormat,
  usage: GPUTextureUsage.RENDER_ATTACHMENT,
});

// Column-major, into clip space with z from 0 to 1.
const [focal, near, far] = [3, 0.1, 20];
const view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -0.5, -3, 1];
// prettier-ignore
const projection = [
  focal * height / width, 0, 0, 0,
  0, focal, 0, 0,
  0, 0, far / (near - far), -1,
  0, 0, far * near / (near - far), 0,
];

const module = device.createShaderModule({
  code: `
    struct Corner { @builtin(position) position: vec4f, @location(0) across: f32 }
    @vertex fn place(@builtin(vertex_index) i: u32) -> Corner {
      let across = f32(i & 1);
      let point = vec4f(0.3 * across - 0.15, 1.6 * f32(i >> 1) - 0.3, 0, 1);
      return Corner(mat4x4f(${projection}) * mat4x4f(${view}) * point, across);
    }
    @fragment fn shade(corner: Corner) -> @location(0) vec4f {
      return vec4f(vec3f(0.25, 0.32, 0.45) * (0.4 + 0.6 * sin(3.14 * corner.across)), 1);
    }`,
});
const post = device.createRenderPipeline({
  layout: 'auto',
  vertex: { module },
  fragment: { module, targets: [{ format }] },
  primitive: { topology: 'triangle-strip' },
  depthStencil: { format: depthFormat, depthWriteEnabled: true, depthCompare: 'less' },
});

const backend = webgpu(device, { format, depthFormat });
const world = createWorld(backend);
const flame = world.spawn(await world.load(teardropFire), { position: [0, 0, -0.5] });
flame.seek(1);

let last;
requestAnimationFrame(function frame(now) {
  const dt = Math.min((now - (last ?? now)) / 1000, 0.1);
  last = now;
  const angle = 0.6 * (world.time + dt);
  flame.moveTo([0.5 * Math.sin(angle), 0, -0.5 * Math.cos(angle)]);
  world.update(dt);

  const encoder = device.createCommandEncoder();
  const target = context.getCurrentTexture().createView();
  const pass = encoder.beginRenderPass({
    colorAttachments: [
      { view: target, clearValue: [0.02, 0.02, 0.04, 1], loadOp: 'clear', storeOp: 'store' },
    ],
    depthStencilAttachment: {
      view: depth.createView(),
      depthClearValue: 1,
      depthLoadOp: 'clear',
      depthStoreOp: 'discard',
    },
  });
  pass.setPipeline(post);
  pass.draw(4);
  backend.draw(world, pass, { view, projection, width, height });
  pass.end();
  device.queue.submit([encoder.finish()]);
  requestAnimationFrame(frame);
});
