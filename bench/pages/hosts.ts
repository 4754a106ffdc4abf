import { checkSteadyState, FRAMES_TO_SETTLE } from '../contenders/steady-state.js';
import { SIDE, type Api } from '../gpu/contender.js';
import { createCanvas, findAdapter } from '../gpu/surfaces.js';
import { ALIVE, CUBES, type Engine, type HostScene } from '../hosts/scene.js';

const hosts = {
  three: async () => (await import('../hosts/three.js')).threeScene,
  'three, tumbling cubes': async () => (await import('../hosts/three.js')).cubesScene,
  Pixi: async () => (await import('../hosts/pixi.js')).pixiScene,
};
export type Host = keyof typeof hosts;

const WARM_UP = 12;
let scene: HostScene;

/** Marks each frame's calls. The GPU is idle when they begin, and is waited for outside the marks. */
async function play(frames: number, label: string): Promise<void> {
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    performance.mark(label);
    scene.fountain?.update();
    scene.render();
    performance.mark(label);
    await scene.finish();
  }
}

function litPixels(): number {
  const context = createCanvas().getContext('2d')!;
  scene.render();
  context.drawImage(scene.canvas, 0, 0);
  return context.getImageData(0, 0, SIDE, SIDE).data.filter((red, at) => at % 4 === 0 && red > 32).length;
}

const methods = {
  adapter: findAdapter,
  play,

  /** Throws unless the particles are the fountain's. Returns how many pixels they light. */
  async start(host: Host, api: Api, engine: Engine): Promise<number> {
    scene = await (await hosts[host]())(api, engine);
    for (let frame = 0; frame < FRAMES_TO_SETTLE; frame++) scene.fountain?.update();
    await play(WARM_UP, 'warm-up');
    if (scene.fountain)
      checkSteadyState(await scene.fountain.sprites(), {
        alive: host === 'three, tumbling cubes' ? CUBES : ALIVE,
      });
    return litPixels();
  },
};

export type HostsPage = typeof methods;
Object.assign(globalThis, { methods });
