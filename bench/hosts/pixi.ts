import { createLayer } from 'iskra/pixi';
import { autoDetectRenderer, Container, WebGLRenderer, type WebGPURenderer } from 'pixi.js';
import { fountain } from '../contenders/fountain.js';
import { SIDE } from '../gpu/contender.js';
import { createCanvas, webgl2Surface } from '../gpu/surfaces.js';
import { iskraFountain } from './iskra.js';
import { particleContainerFountain } from './particle-container.js';
import type { CreateScene, Fountain } from './scene.js';

const UNIT = SIDE / fountain.view.height;

export const pixiScene: CreateScene = async (api, engine) => {
  const canvas = createCanvas();
  const preference = api === 'WebGL2' ? 'webgl' : 'webgpu';
  const renderer = await autoDetectRenderer({ canvas, preference, width: SIDE, height: SIDE });
  if (renderer.name !== preference) throw new Error(`Pixi chose ${renderer.name}, not ${preference}`);
  const stage = new Container();
  const middle = stage.addChild(new Container({ x: SIDE / 2, y: SIDE / 2 }));

  async function addFountain(): Promise<Fountain | undefined> {
    if (engine === 'peer') return particleContainerFountain(middle, UNIT);
    if (engine === 'none') return;
    return iskraFountain(middle.addChild(await createLayer(renderer)).world, api, -UNIT);
  }

  return {
    canvas,
    fountain: await addFountain(),
    render: () => renderer.render(stage),
    finish:
      renderer instanceof WebGLRenderer
        ? webgl2Surface(renderer.gl).finish
        : () => (renderer as WebGPURenderer).gpu.device.queue.onSubmittedWorkDone(),
  };
};
