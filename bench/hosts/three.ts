import { createLayer } from 'iskra/three';
import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { fountain } from '../contenders/fountain.js';
import { quarksIn } from '../contenders/quarks.js';
import type { Api } from '../gpu/contender.js';
import { createCanvas, webgl2Surface } from '../gpu/surfaces.js';
import { dot } from '../gpu/texture.js';
import { iskraFountain } from './iskra.js';
import { ALIVE, CUBES, type CreateScene, type Engine, type Fountain, type HostScene } from './scene.js';

export const threeScene: CreateScene = (api, engine) => createScene(api, engine, false);
export const cubesScene: CreateScene = (api, engine) => createScene(api, engine, true);

async function createScene(api: Api, engine: Engine, cubes: boolean): Promise<HostScene> {
  const canvas = createCanvas();
  const renderer = new WebGLRenderer({ canvas });
  const scene = new Scene();
  const half = fountain.view.height / 2;
  const camera = new OrthographicCamera(-half, half, half, -half, -100, 100);

  async function addFountain(): Promise<Fountain | undefined> {
    if (engine === 'peer') return addQuarks(scene, cubes);
    if (engine === 'none') return;
    const layer = await createLayer(renderer);
    scene.add(layer);
    return iskraFountain(layer.world, api, 1, cubes);
  }

  return {
    canvas,
    fountain: await addFountain(),
    render: () => renderer.render(scene, camera),
    finish: webgl2Surface(renderer.getContext() as WebGL2RenderingContext).finish,
  };
}

function addQuarks(scene: Scene, cubes: boolean): Fountain {
  const map = Object.assign(new DataTexture(dot.data, dot.width, dot.height), {
    generateMipmaps: true,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    needsUpdate: true,
  });
  const { frame, sprites } = quarksIn(scene, cubes ? CUBES : ALIVE, map, cubes);
  return { update: frame, sprites };
}
