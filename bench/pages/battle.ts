// Bundled twice: once with the package, and once with the baseline.
import { createWorld, type Backend, type World } from 'iskra';
import { webgl2 } from 'iskra/webgl2';
import { webgpu } from 'iskra/webgpu';
import { battle } from '../battle/battle.js';
import { homeCamera } from '../battle/cameras.js';
import { emptyGpuCalls } from '../battle/empty-calls.js';
import { FRAMES_IN_A_ROUND, WARM_UP_FRAMES, type Setup } from '../battle/setup.js';
import { powerPreference, requestRoomyDevice } from '../gpu/adapter.js';
import { SIDE, type Api, type Surface } from '../gpu/contender.js';
import { countCalls, type Calls } from '../gpu/count-calls.js';
import { createGl, findAdapter, webgl2Surface, webgpuSurface } from '../gpu/surfaces.js';

interface Host {
  backend: Backend;
  surface: Surface;
  draw(world: World): void;
}

const hosts: Record<Api, () => Promise<Host>> = {
  async WebGL2() {
    const gl = createGl()!;
    const backend = webgl2(gl, { preserveState: false });
    return { backend, surface: webgl2Surface(gl), draw: (world) => backend.draw(world, homeCamera) };
  },

  async WebGPU() {
    const device = await requestRoomyDevice((await navigator.gpu.requestAdapter({ powerPreference }))!);
    const format = 'rgba8unorm';
    const target = device.createTexture({
      size: [SIDE, SIDE],
      format,
      usage: GPUTextureUsage.RENDER_ATTACHMENT,
    });
    const view = target.createView();
    const backend = webgpu(device, { format });
    const options = { ...homeCamera, width: SIDE, height: SIDE, glClipSpace: true };
    function draw(world: World): void {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }],
      });
      backend.draw(world, pass, options);
      pass.end();
      device.queue.submit([encoder.finish()]);
    }
    return { backend, surface: webgpuSurface(device, () => target), draw };
  },
};

let host: Host;
let frame: () => void;

/** Marks each frame's calls. The GPU process is idle when they begin, and is waited for outside the marks. */
async function play(label: string, frames = FRAMES_IN_A_ROUND): Promise<void> {
  for (let i = 0; i < frames; i++) {
    performance.mark(label);
    frame();
    performance.mark(label);
    await host.surface.finish();
  }
}

const methods = {
  adapter: findAdapter,
  play,

  /** Gives the calls of a frame. */
  async start(api: Api, { presets, count, isCulled }: Setup): Promise<Calls> {
    emptyGpuCalls();
    host = await hosts[api]();
    const world = createWorld(host.backend);
    const update = await battle(world, presets, count);
    const cameras = [homeCamera];
    frame = () => {
      update();
      if (isCulled) world.cullTo(cameras);
      host.draw(world);
    };
    await play('warm-up', WARM_UP_FRAMES);
    return countCalls(frame);
  },
};

export type BattlePage = typeof methods;
Object.assign(globalThis, { methods });
